import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createChangeTracker } from "@delta-bridge/cli/src/watch/changes.ts";
import { createTextPrinter } from "@delta-bridge/cli/src/watch/text-printer.ts";
import { createThreadView, type Changes, type Frame, type Item } from "@delta-bridge/delta-cli";
import { ChangedFiles } from "@delta-bridge/obsidian-plugin/src/thread/changed-files.ts";
import { ThreadRows } from "@delta-bridge/obsidian-plugin/src/thread/rows.ts";
import { createAgent, openSession, type PromptGate } from "@delta-bridge/session";
import { EVERYTHING } from "../../everything.ts";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { clientOf, instantDelta } from "../deltas.ts";
import { interleave, timed } from "../sample.ts";
import { ITEMS_IN_TURN, snapshotFrames, turnFrames, watching } from "../threads.ts";

const [SMALL, LARGE] = [1000, 100_000];
const ROUNDS = 9;

/** A thread of some size that is ready to be measured. Each sample adds one turn to it. */
interface Subject extends AsyncDisposable {
  sample(turn: object[]): Promise<number>;
}

const lineOf = (frame: object) => `${JSON.stringify(frame)}\n`;

async function compare(open: (items: number) => Promise<Subject>) {
  await using smallThread = await open(SMALL);
  await using largeThread = await open(LARGE);
  function sampler(subject: Subject, items: number) {
    let turns = 0;
    return () => subject.sample(turnFrames(items + ITEMS_IN_TURN * turns++));
  }
  const { small, large } = await interleave(ROUNDS, {
    small: sampler(smallThread, SMALL),
    large: sampler(largeThread, LARGE),
  });
  return ratio(large, small);
}

/** Reads frames as the client does, up to a `live`. */
async function parsed(frames: Iterable<object>): Promise<Frame[]> {
  const read: Frame[] = [];
  const delta = watching(() => Readable.from([Array.from(frames, lineOf).join("")]));
  for await (const frame of delta.watch("thread")) {
    read.push(frame);
    if (frame.type === "live") break;
  }
  return read;
}

/** Times a function that takes each frame of a thread. */
async function perFrame(items: number, take: (frame: Frame) => void): Promise<Subject> {
  for (const frame of await parsed(snapshotFrames(items))) take(frame);
  return {
    async sample(turn) {
      const frames = (await parsed([...turn, { type: "live" }])).slice(0, -1);
      return (await timed(() => frames.forEach(take))) / frames.length;
    },
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}

function inWatch(items: number) {
  const changesOf = createChangeTracker();
  const printer = createTextPrinter(() => undefined);
  return perFrame(items, (frame) => changesOf(frame).forEach((change) => printer.print(change)));
}

function inPanel(items: number) {
  const [view, rows, files] = [createThreadView(), new ThreadRows(), new ChangedFiles()];
  let changes: Changes<Item> | undefined;
  return perFrame(items, (frame) => {
    view.apply(frame);
    if (!view.live) return;
    changes = view.changesSince(changes);
    rows.update(changes, view);
    files.update(changes);
  });
}

/** A shared chat whose thread has this many items from others, none of which its agent has read. */
async function openChat(directory: string, items: number) {
  const output = new PassThrough({ objectMode: true });
  output.write(Array.from(snapshotFrames(items), lineOf).join(""));
  const reader = watching(() => output);
  let gate: PromptGate | undefined;
  const agent = createAgent({
    name: "Bench",
    holdPrompts(next) {
      gate = next;
      return () => undefined;
    },
  });
  const session = await openSession({
    agent,
    source: "bench",
    delta: { ...clientOf(instantDelta), watch: (...args) => reader.watch(...args) },
    stateDirectory: join(directory, randomUUID()),
    privacy: EVERYTHING,
  });
  await session.share({ visibility: "organization" });
  await session.flush();
  while (session.upcoming().leftOut === 0) await setImmediate();

  return {
    session,
    async receive(frame: object) {
      output.write(lineOf(frame));
      await setImmediate();
    },
    /** Runs one turn. Resolves to how long its prompt was held. */
    async prompt() {
      const start = performance.now();
      const decision = await gate?.({ takesContext: true, signal: new AbortController().signal });
      const heldMs = performance.now() - start;
      assert(decision?.kind === "release" && decision.context);
      agent.emit({ type: "turn_start" });
      agent.emit({ type: "agent_message", id: randomUUID(), text: "Noted." });
      agent.emit({ type: "turn_end" });
      await session.flush();
      return heldMs;
    },
    async [Symbol.asyncDispose]() {
      await session.close();
    },
  };
}

type Chat = Awaited<ReturnType<typeof openChat>>;

const inBriefing = (chat: Chat): Subject => ({
  ...chat,
  async sample(turn) {
    let ms = 0;
    for (const frame of turn) {
      ms += await timed(() => chat.receive(frame).then(() => chat.session.upcoming()));
    }
    assert.match(chat.session.upcoming().items.at(-1)?.text ?? "", /^More words/);
    return ms / turn.length;
  },
});

const inPrompt = (chat: Chat): Subject => ({
  ...chat,
  async sample(turn) {
    for (const frame of turn) await chat.receive(frame);
    return chat.prompt();
  },
});

export default defineBenchmark({
  targets: { "frame-growth": 3, "prompt-growth": 3 },
  async measure(directory) {
    const unprompted = (items: number) => openChat(directory, items);
    async function prompted(items: number) {
      const chat = await unprompted(items);
      await chat.prompt();
      return chat;
    }
    return {
      "frame-growth": worstOf({
        watch: await compare(inWatch),
        panel: await compare(inPanel),
        briefing: await compare((items) => prompted(items).then(inBriefing)),
        "first briefing": await compare((items) => unprompted(items).then(inBriefing)),
      }),
      "prompt-growth": await compare((items) => prompted(items).then(inPrompt)),
    };
  },
});
