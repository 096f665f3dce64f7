import type { AgentEvent, HistoryEntry, Update } from "@delta-bridge/acp-records";
import type { ToolCallEvent, ToolResultEvent } from "@delta-bridge/acp-records";
import type { KeptOutput } from "../api.ts";
import type { Context } from "../context.ts";
import { eventFault } from "../event-fault.ts";
import { tidied } from "../loose-event.ts";
import { outgoingFor } from "../privacy/outgoing.ts";
import { detailsOf } from "../render/item.ts";
import { openFeed } from "./feed.ts";
import { withoutSuffix } from "./item-ids.ts";

// A call's output that stayed on this computer is not stored by us. It is read from the agent again.

const EVERYTHING = { thoughts: true, toolOutput: true, shellOutput: true };
const PAST = { live: false };
/** A call that names many more paths than this counts as private, unchecked. */
const PATHS_AT_ONCE = 200;
/** More than a post of the output can hold. */
const CHECKED_CHARS = 200_000;
/** Where listings and searches put a file's path: alone, before a match or its context, or as a heading. */
const PATH_IN_LINE = [
  /^\s*(.{1,1000})$/,
  /^((?:\w:)?[^:]{1,1000}):/,
  /^(.{1,1000}?\.\w{1,10})-/,
  /^==> (.{1,1000}) <==$/,
];

async function* eventsOfPast(
  past: AsyncIterable<HistoryEntry> | undefined,
  signal: AbortSignal,
): AsyncIterable<AgentEvent> {
  for await (const { events, subagents = [] } of past ?? []) {
    signal.throwIfAborted();
    yield* events.map(tidied);
    for (const subagent of subagents) yield* eventsOfPast(subagent.history({ signal }), signal);
  }
}

const unwrapped = (event: AgentEvent): AgentEvent =>
  event.type === "subagent" ? unwrapped(event.event) : event;

/** All that the chat and its subagents have done, the turn in progress included. */
async function* eventsOf({ agent }: Context, signal: AbortSignal): AsyncIterable<AgentEvent> {
  const past = agent.history?.({ signal });
  const present: AgentEvent[] = [];
  const feed = openFeed(agent);
  feed.pipe((event) => {
    if (!eventFault(event)) present.push(unwrapped(event));
  });
  feed.close();
  yield* eventsOfPast(past, signal);
  yield* present;
}

/** Finds nothing if the agent gave the id to several calls, since any of them may be meant. */
async function findCall(context: Context, recordedId: string, signal: AbortSignal) {
  const { hasUniqueIds } = context.agent;
  const id = hasUniqueIds ? recordedId : withoutSuffix(recordedId);
  const calls: ToolCallEvent[] = [];
  let found: { call: ToolCallEvent; result: ToolResultEvent; earlier: ToolCallEvent[] } | undefined;
  for await (const event of eventsOf(context, signal)) {
    if (event.type === "tool_call") calls.push(event);
    if (event.type !== "tool_result" || event.id !== id) continue;
    const call = calls.findLast((each) => each.id === id);
    if (!call || found) return undefined;
    found = { call, result: event, earlier: calls.slice(0, calls.indexOf(call)) };
    if (hasUniqueIds) break;
  }
  return found;
}

/** A search that names no private path can still find one, and then says so in its output. */
async function namesPrivatePath(context: Context, output: string): Promise<boolean> {
  const lines = output.slice(0, CHECKED_CHARS).split(/\r?\n/);
  const found = lines.flatMap((line) => PATH_IN_LINE.flatMap((at) => at.exec(line)?.[1] ?? []));
  const named = [...new Set(found)];
  const outgoing = outgoingFor(context);
  while (named.length > 0) {
    const paths = named.splice(0, PATHS_AT_ONCE);
    const id = String(named.length);
    await outgoing.prepare({ type: "tool_call", id, name: "Search", kind: "search", paths }, PAST);
    const { findings } = await outgoing.prepare({ type: "tool_result", id, output: "" }, PAST);
    if (findings.includes("private path")) return true;
  }
  return false;
}

const asCall = (update: Update | undefined) =>
  update?.sessionUpdate === "tool_call_update" ? update : undefined;

function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** What of a call's output would have left with every switch on, as a message to post. */
export async function keptOutput(
  context: Context,
  toolCallId: string,
  signal: AbortSignal,
): Promise<KeptOutput> {
  const found = await findCall(context, toolCallId, signal);
  if (!found) return { kind: "unknown" };
  const { call, result, earlier } = found;
  // The title that the thread has: a command's arguments are not part of its output.
  const shown = asCall((await outgoingFor(context).prepare(call, PAST)).update);
  const privacy = () => ({ ...context.privacy(), ...EVERYTHING });
  const outgoing = outgoingFor({ ...context, privacy });
  // A private command that ran in the background prints into a later call.
  for (const each of shown?.kind === "execute" ? [...earlier, call] : [call]) {
    signal.throwIfAborted();
    await outgoing.prepare(each, PAST);
  }
  const { update, findings } = await outgoing.prepare(result, PAST);
  if (findings.includes("private path")) return { kind: "private" };
  if (findings.includes("file content")) return { kind: "outside" };
  if (await namesPrivatePath(context, result.output)) return { kind: "private" };

  const content = asCall(update)?.content ?? [];
  const blocks = content.flatMap((part) => (part.type === "content" ? part.content : []));
  const texts = content.filter((part) => part.type === "diff" || part.content.type === "text");
  const parts = detailsOf({ content: texts }).map(({ kind, text }) =>
    fenced(text, kind === "diff" ? "diff" : "text"),
  );
  return {
    kind: "ready",
    text: [`Output of “${shown?.title ?? call.name}”:`, ...parts].join("\n\n"),
    images: blocks.filter((block) => block.type === "image"),
    masked: findings,
  };
}
