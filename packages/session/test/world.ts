import { join } from "node:path";
import { createDeltaCli, createThreadView } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { onTestFinished } from "vitest";
import { openSession } from "../src/index.ts";

export const said = (id, text = id) => ({ type: "user_message", id, text });
export const reply = (id, text = id) => ({ type: "agent_message", id, text });
export const draft = (id, text) => ({ ...reply(id, text), partial: true });
export const start = { type: "turn_start" };
export const end = { type: "turn_end" };
export const turn = (prompt, answer) => [start, said(prompt), reply(answer), end];

/** The smallest agent that keeps the whole `Agent` contract. */
export function createAgent(fields = {}) {
  const listeners = new Set();
  const past = [];
  let current = [];
  return {
    name: "Test Agent",
    chatId: "chat-1",
    listeners,
    emit(...events) {
      for (const event of events) {
        current.push(event);
        for (const listener of listeners) listener(event);
        if (event.type !== "turn_end") continue;
        past.push(current.filter(({ partial }) => !partial));
        current = [];
      }
    },
    subscribe(listener) {
      current.forEach((event) => listener(event));
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    history({ after = "-1" }) {
      const entries = past.map((events, index) => ({ cursor: String(index), events }));
      return ReadableStream.from(entries.slice(Number(after) + 1));
    },
    ...fields,
  };
}

export const isRunning = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

/** An emulated Delta with Ada's computer on it. */
export function createWorld(settings = {}) {
  const { path: directory, remove } = temporaryDirectory();
  const emulator = createEmulator({ directory: join(directory, "delta") });
  const ada = emulator.computer("ada", settings);
  const sessions = [];
  onTestFinished(async () => {
    await Promise.all(sessions.map((session) => session.close({ timeoutMs: 0 })));
    await remove();
  });

  const cli = (user) => createDeltaCli(emulator.computer(user));
  const stateDirectory = join(directory, "state");
  const records = (thread = emulator.threads()[0].threadId) => emulator.records(thread);

  return {
    directory,
    stateDirectory,
    emulator,
    ada,
    cli,
    records,
    async open(agent, options = {}) {
      const defaults = { source: "test", delta: cli("ada"), stateDirectory };
      const session = await openSession({ agent, ...defaults, ...options });
      sessions.push(session);
      return session;
    },
    /** Each record that Delta took, in a word or two, with its turn. */
    outline: (thread) =>
      records(thread)
        .filter(({ disposition }) => disposition === "recorded")
        .map(({ update, turnSequence }) => {
          const word = update.state ?? update.status ?? update.title ?? update.content[0].text;
          return turnSequence ? `${word}@${turnSequence}` : word;
        }),
    /** The texts that a user's watch shows. */
    async seenBy(user, thread) {
      const view = createThreadView();
      for await (const frame of cli(user).watch(thread)) {
        view.apply(frame);
        if (view.live) break;
      }
      return view.items().map(({ content }) => content.text ?? content.title);
    },
    /** The `delta` processes that are still running on a computer. */
    running: (computer = ada) => computer.invocations().filter(({ pid }) => isRunning(pid)),
  };
}
