import { cp, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { createDeltaCli, createThreadView } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { systemClock } from "@delta-bridge/outbox";
import { expect, onTestFinished } from "vitest";
import { followThread, joinThread, openSession } from "../src/index.ts";
import { createAgent } from "./agent.ts";

export * from "./agent.ts";

/** An emulated Delta with Ada's computer on it. Where processes are the point, ask for them. */
export function createWorld({ processes = false, store, clock, ...settings } = {}) {
  const { path: directory, remove } = temporaryDirectory();
  const emulator = createEmulator({ directory: join(directory, "delta") });
  const ada = emulator.computer("ada", settings);
  const sessions = [];
  onTestFinished(async () => {
    await Promise.all(sessions.map((session) => session.close({ timeoutMs: 0 })));
    await remove();
  });

  const cli = (user) => {
    const computer = emulator.computer(user);
    return createDeltaCli(processes ? computer : computer.inProcess);
  };
  const stateDirectory = join(directory, "state");
  const records = (thread = emulator.threads()[0].threadId) => emulator.records(thread);

  const optionsOf = (user) => ({
    source: "test",
    store,
    clock,
    delta: cli(user),
    stateDirectory: user === "ada" ? stateDirectory : `${stateDirectory}-${user}`,
  });
  const keep = (session) => (sessions.push(session), session);
  const open = async (agent, options = {}) =>
    keep(await openSession({ agent, ...optionsOf("ada"), ...options }));

  /** Delta finds that the process which owns Ada's turn has died, and ends that turn. */
  async function killOwner() {
    const watches = ada.running().filter(({ argv }) => argv.includes("watch"));
    for (const watch of watches) watch.killOwner();
    const isLeft = ({ pid }) => watches.some((watch) => watch.pid === pid);
    await expect.poll(() => ada.running().filter(isLeft)).toEqual([]);
  }

  return {
    /** Ends a session, and undoes all that closing wrote or would have sent. */
    async crash(session, { isNoticed = true } = {}) {
      if (isNoticed) await killOwner();
      ada.configure({ signedOut: true });
      // An early failure leaves nothing but a log, which may not be written yet.
      await mkdir(stateDirectory, { recursive: true, mode: 0o700 });
      await cp(stateDirectory, `${stateDirectory}-crashed`, { recursive: true });
      await session.close({ timeoutMs: 0 });
      ada.configure({ signedOut: false });
      await rm(stateDirectory, { recursive: true });
      await rename(`${stateDirectory}-crashed`, stateDirectory);
    },
    directory,
    stateDirectory,
    emulator,
    ada,
    cli,
    records,
    open,
    /** Ada's chat, shared with the organization and taking part in its thread. */
    async share(options = {}, agent = createAgent()) {
      const session = await open(agent);
      const { url } = await session.share({ visibility: "organization", ...options });
      await agent.ask(false);
      return { agent, session, url };
    },
    async join(user, thread, options = {}) {
      const joined = await joinThread(thread, {
        agent: createAgent(),
        ...optionsOf(user),
        ...options,
      });
      return { ...joined, session: keep(joined.session) };
    },
    follow: async (user, thread) => keep(await followThread(thread, optionsOf(user))),
    optionsOf,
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
    /** The `delta` commands that are still running on a computer. */
    running: (computer = ada) => computer.running(),
  };
}

/** Waits are a hundred times shorter, so that backing off takes no time to speak of. */
export const quickClock = {
  now: Date.now,
  sleep: (ms, signal) => systemClock.sleep(ms / 100, signal),
};
