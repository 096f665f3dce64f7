import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, readdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { birthSign } from "../../src/device/life-sign.ts";
import { acquireLock, tryLock } from "../../src/device/lock.ts";
import { signsIn } from "./support/signs.ts";

const YEAR_MS = 365 * 24 * 3600 * 1000;
const holder = [
  "--conditions=@delta-bridge/source",
  join(import.meta.dirname, "support/holder.ts"),
];

function start(command, ...args) {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const kill = () => (child.kill("SIGKILL"), ended);
  onTestFinished(kill);
  return { child, ended, kill };
}

const bystander = () => start(process.execPath, "-e", "process.stdin.resume()");

function setup(sign = "system") {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  const lock = join(path, "lock");
  return {
    lock,
    claim: async () => (await readdir(lock))[0],
    async contender(...wrapper) {
      const started = start(...wrapper, process.execPath, ...holder, path, sign);
      const [said] = await once(started.child.stdout, "data");
      return { ...started, said: String(said).trim() };
    },
    async isFree() {
      const release = await tryLock(lock, signsIn(path)[sign]);
      await release?.();
      return release !== undefined;
    },
  };
}

function jumpClock(byMs) {
  vi.setSystemTime(Date.now() + byMs);
  onTestFinished(() => vi.useRealTimers());
}

describe.for(Object.keys(signsIn("")))("a lock with the %s sign of life", (sign) => {
  it("stays with a live holder when the clock jumps, and is free once that is killed", async () => {
    const { contender, isFree } = setup(sign);
    const { kill } = await contender();
    for (const byMs of [YEAR_MS, -2 * YEAR_MS]) {
      jumpClock(byMs);
      expect(await isFree()).toBe(false);
    }
    await kill();
    expect(await isFree()).toBe(true);
  });

  it("is taken from a dead holder whose id another process has now", async () => {
    const { lock, claim, contender, isFree } = setup(sign);
    await (await contender()).kill();
    const name = await claim();
    // The test runner is older than the holder, even by the whole seconds that `ps` gives.
    await rename(join(lock, name), join(lock, name.replace(/^\d+/, process.ppid)));
    expect(await isFree()).toBe(true);
    expect(await readdir(lock)).toEqual([]);
  });

  it("stays with a holder that is frozen", { tags: "signals" }, async () => {
    const { contender, isFree } = setup(sign);
    (await contender()).child.kill("SIGSTOP");
    expect(await isFree()).toBe(false);
  });

  it("does not keep its holder alive", async () => {
    const { child, ended, said } = await setup(sign).contender();
    child.stdin.end();
    expect([said, await ended]).toEqual(["held", [0, null]]);
  });
});

describe("a lock", () => {
  it("is seen across network namespaces", async ({ skip }) => {
    const unshare = ["--map-root-user", "--net"];
    skip(spawnSync("unshare", [...unshare, "true"]).status !== 0, "No namespace can be made here.");
    const { contender, isFree } = setup();
    const { kill } = await contender("unshare", ...unshare);
    expect(await isFree()).toBe(false);
    expect((await contender("unshare", ...unshare)).said).toBe("refused");
    await kill();
    expect(await isFree()).toBe(true);
  });

  it("stays with its holder when the sign of life cannot be read", async () => {
    const { lock, contender } = setup();
    await contender();
    const unreadable = birthSign(() => Promise.reject(new Error("Too many open files")));
    expect(await tryLock(lock, unreadable)).toBeUndefined();
  });

  it("respects a claim without a mark while its process lives, however old it looks", async () => {
    const { lock, isFree } = setup();
    const { child, kill } = bystander();
    const claim = join(lock, `${child.pid}-${crypto.randomUUID()}`);
    await mkdir(lock);
    await writeFile(claim, "");
    await utimes(claim, 0, 0);
    expect(await isFree()).toBe(false);
    await kill();
    expect(await isFree()).toBe(true);
  });

  it("is not waited for without end when the clock is set back", async () => {
    const { lock, contender } = setup();
    await contender();
    const acquired = acquireLock(lock, new AbortController().signal);
    jumpClock(-YEAR_MS);
    await expect(acquired).rejects.toMatchObject({ problem: { code: "locked" } });
  });

  it("is refused to a reloaded plugin until the old one lets go", async () => {
    const { lock } = setup();
    const reloaded = await import("../../src/device/lock.ts?reloaded");
    const release = await tryLock(lock);
    expect(await reloaded.tryLock(lock)).toBeUndefined();
    await release();
    const taken = await reloaded.tryLock(lock);
    expect(taken).toBeDefined();
    await taken();
  });

  it("is free for other processes once its window has gone", async () => {
    const { lock, contender } = setup();
    const page = new EventTarget();
    vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
    onTestFinished(() => vi.unstubAllGlobals());
    onTestFinished(await tryLock(lock));
    expect((await contender()).said).toBe("refused");
    page.dispatchEvent(new Event("pagehide"));
    expect((await contender()).said).toBe("held");
  });

  it("is restored after its folder was deleted, unless another holder came first", async () => {
    const { lock, contender } = setup();
    const held = await tryLock(lock);
    await rm(lock, { recursive: true });
    await held.restore();
    expect((await contender()).said).toBe("refused");
    await rm(lock, { recursive: true });
    expect((await contender()).said).toBe("held");
    await expect(held.restore()).rejects.toMatchObject({ problem: { code: "locked" } });
    await held();
  });
});
