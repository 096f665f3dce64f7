import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createAgent, joinThread } from "@delta-bridge/session";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { clientOf, emulatorIn, instantDelta } from "../deltas.ts";
import { MESSAGE } from "../material.ts";
import { cpuOf, interleave, median, timed } from "../sample.ts";
import { longestStall, parseResult } from "../stall.ts";
import { chatIn, checkoutOf, deviceIn, git, notePath } from "../vaults.ts";
import { requireWhole, run, writeVault } from "../vaults.ts";

const RUNS_A_SAMPLE = 10;
/** Lets the mounts and the mirrors finish with one change before the next is timed. */
const REST_MS = 3000;

/** The longest stall of each sample, by what was being done. */
const stalls = new Map<string, number[]>();

async function watched(activity: string, work: () => Promise<unknown>): Promise<number> {
  let ms = NaN;
  const stall = await longestStall(async () => (ms = await timed(work)));
  stalls.set(activity, [...(stalls.get(activity) ?? []), stall]);
  return ms;
}

/** Neither side uploads anything: the baseline has no Delta, and ours only answers. */
async function firstShare(directory: string, vault: string) {
  const { ours, bare } = await interleave(3, {
    async ours() {
      await using chat = await chatIn(vault, deviceIn(directory, clientOf(instantDelta)));
      await run("sync");
      const ms = await watched("share", () => chat.share());
      await requireWhole(chat.stateDirectory);
      return ms;
    },
    async bare() {
      const copy = join(directory, randomUUID());
      await mkdir(copy);
      await git(copy, "init", "-q");
      await run("sync");
      return timed(async () => {
        await run("cp", ["-r", `${vault}/.`, copy]);
        await git(copy, "add", "-A");
      });
    },
  });
  return ratio(ours, bare);
}

async function idleTurn(directory: string, vault: string, checkout: string) {
  await using chat = await chatIn(vault, deviceIn(directory, clientOf(instantDelta)));
  const { agent, session } = chat;
  await watched("preview", () => session.preview({ files: vault }));
  await chat.share();
  await setTimeout(REST_MS);
  async function turn() {
    agent.emit({ type: "turn_start" });
    agent.emit({ type: "user_message", id: randomUUID(), text: MESSAGE });
    agent.emit({ type: "agent_message", id: randomUUID(), text: MESSAGE });
    agent.emit({ type: "turn_end" });
    await session.flush();
  }
  const { ours, bare } = await interleave(5, {
    ours: () => cpuOf(turn, RUNS_A_SAMPLE),
    bare: () => cpuOf(() => git(checkout, "status"), RUNS_A_SAMPLE),
  });
  // Watching for stalls costs CPU, so these turns are others.
  for (let count = 0; count < RUNS_A_SAMPLE; count++) await watched("turn", turn);
  return ratio(ours, bare);
}

async function saveAndSee(from: string, to: string, path: string) {
  const text = `${MESSAGE}\n${randomUUID()}\n`;
  const deadline = AbortSignal.timeout(120_000);
  await writeFile(join(from, path), text);
  while ((await readFile(join(to, path), "utf8").catch(() => "")) !== text)
    await setTimeout(2, undefined, { signal: deadline });
}

/** Ada's checkout and Bo's, with only Delta between them. */
async function bareMounts(directory: string, checkout: string, cleanup: AsyncDisposableStack) {
  const emulator = emulatorIn(directory);
  const [ada, bo] = [clientOf(emulator.computer("ada")), clientOf(emulator.computer("bo"))];
  const { thread_id } = await ada.createThread({ source: "bench", externalId: "bare" });
  const created = await ada.createWorktree(checkout);
  const { reference } = await ada.attachWorktree(created.reference, thread_id);
  const hers = await ada.mountWorktree(reference, checkout);
  cleanup.defer(() => hers.stop());
  const { url } = await ada.shareThread(thread_id);
  const his = await bo.mountThread(url, { owner: "bare", join: true });
  cleanup.defer(() => his.stop());
  const [worktree] = his.ready.worktrees;
  assert(worktree);
  return worktree.directory;
}

async function latency(directory: string, vault: string, checkout: string) {
  await using cleanup = new AsyncDisposableStack();
  const mounted = await bareMounts(directory, checkout, cleanup);
  const emulator = emulatorIn(directory);
  const deviceOf = (user: string) => deviceIn(directory, clientOf(emulator.computer(user)));
  const url = await cleanup.use(await chatIn(vault, deviceOf("ada"))).share();
  const into = join(directory, "joined");
  await watched("join", async () => {
    const startAfresh = () => Promise.resolve(createAgent({ name: "Bench", directory: into }));
    const agent = createAgent({ name: "Bench", startAfresh });
    const { session } = await joinThread(url, { ...deviceOf("bo"), agent, into });
    cleanup.defer(async () => {
      await session.close();
    });
  });
  await Promise.all([requireWhole(into), requireWhole(mounted)]);

  let [saved, savedBare] = [0, 0];
  const { ours, bare } = await interleave(9, {
    ours: () =>
      setTimeout(REST_MS).then(() =>
        watched("save", () => saveAndSee(vault, into, notePath(saved++))),
      ),
    bare: () =>
      setTimeout(REST_MS).then(() =>
        timed(() => saveAndSee(checkout, mounted, notePath(savedBare++))),
      ),
  });
  return ratio(ours, bare);
}

export default defineBenchmark({
  targets: {
    "folder-turn": 4,
    "folder-first-share": 2.5,
    "folder-latency": 1.5,
    "folder-stall": 5,
  },
  async measure(directory) {
    const vault = writeVault(join(directory, "vault"));
    const checkout = await checkoutOf(vault, join(directory, "checkout"));
    const rows = {
      "folder-first-share": await firstShare(directory, vault),
      "folder-turn": await idleTurn(directory, vault, checkout),
      "folder-latency": await latency(directory, vault, checkout),
    };
    const { parse } = await interleave(9, { parse: parseResult });
    const ways = [...stalls].map(([way, each]) => [way, ratio(median(each), parse)] as const);
    return { ...rows, "folder-stall": worstOf(Object.fromEntries(ways)) };
  },
});
