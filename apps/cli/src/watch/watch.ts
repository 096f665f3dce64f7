import { createThreadView, keepWatching, type WatchEvent } from "@delta-bridge/delta-cli";
import { explain, readThreadLink } from "@delta-bridge/session";
import { planOf, splitPlan, threadMarkdown, threadText } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { hasColour, note, print, printJson, styled, write } from "../output.ts";
import { createChangeTracker } from "./changes.ts";
import { createJsonPrinter } from "./json-printer.ts";
import { createMarkdownPrinter } from "./markdown-printer.ts";
import { createTextPrinter } from "./text-printer.ts";

export interface WatchFlags extends CommonOptions {
  once?: boolean;
  markdown?: boolean;
}

const ATTEMPTS_AT_SNAPSHOT = 3;

async function printSnapshot(
  events: AsyncIterable<WatchEvent>,
  flags: WatchFlags,
  signal: AbortSignal,
) {
  const view = createThreadView();
  let failures = 0;
  for await (const event of events) {
    if (event.type === "disconnected" && ++failures === ATTEMPTS_AT_SNAPSHOT) throw event.error;
    view.apply(event);
    if (view.live) break;
  }
  signal.throwIfAborted();

  const items = view.items();
  if (flags.json) {
    const { current, others } = splitPlan(items);
    printJson({ threadId: view.threadId, items: others, plan: current && planOf(current) });
    return;
  }
  const drawing = flags.markdown ? threadMarkdown(items) : threadText(items);
  if (!drawing) note("The thread is empty.");
  else if (flags.markdown || !hasColour(process.stdout)) print(drawing);
  // Every line of a body is indented.
  else
    for (const line of drawing.split("\n")) print(/^\S/.test(line) ? styled("bold", line) : line);
}

function choosePrinter({ json, markdown }: WatchFlags) {
  if (json) return createJsonPrinter(printJson);
  return markdown ? createMarkdownPrinter(write) : createTextPrinter(write);
}

async function printChanges(events: AsyncIterable<WatchEvent>, flags: WatchFlags) {
  const printer = choosePrinter(flags);
  const changesOf = createChangeTracker();
  let connection: "new" | "up" | "down" = "new";

  /** On its own line, even when a message is in mid-sentence. */
  function announce(text: string) {
    if (flags.json) return;
    if (!flags.markdown) printer.flush();
    note(`\n── ${text}`);
  }

  try {
    for await (const event of events) {
      for (const change of changesOf(event)) printer.print(change);
      if (event.type === "live") {
        announce(connection === "down" ? "Connected again" : "Following. Press Ctrl-C to stop.");
        connection = "up";
      } else if (event.type === "disconnected" && connection !== "down") {
        const problem = explain(event.error);
        if (flags.json) printJson({ type: "disconnected", problem });
        announce(`${problem.cause} Reconnecting.`);
        connection = "down";
      }
    }
  } finally {
    printer.flush();
  }
}

export async function watch(thread: string, flags: WatchFlags, signal: AbortSignal): Promise<void> {
  const link = readThreadLink(thread);
  const { delta } = await openEnvironment(flags);
  const events = keepWatching(delta, link, { signal });
  await (flags.once ? printSnapshot(events, flags, signal) : printChanges(events, flags));
}
