import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DeltaCliError } from "@delta-bridge/delta-cli";
import { execa } from "execa";
import { describe, expect, it, onTestFinished } from "vitest";
import { acquireLock } from "../../src/device/lock.ts";
import { createLog } from "../../src/device/log.ts";
import { createAgent, createWorld } from "../world.ts";

const never = new AbortController().signal;

async function sharedAndClosed() {
  const world = createWorld();
  const session = await world.open(createAgent());
  await session.share();
  await session.close();
  const [id] = await readdir(join(world.stateDirectory, "threads"));
  const folder = join(world.stateDirectory, "threads", id);
  return { world, folder, file: join(folder, "binding.json") };
}

describe("saved state", () => {
  it("is readable by its owner alone", { tags: "file-modes" }, async () => {
    const { world, file } = await sharedAndClosed();
    expect((await stat(world.stateDirectory)).mode & 0o777).toBe(0o700);
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  it.each([
    ['{"version":3}', "state_too_new"],
    ['{"version":1,', "state_damaged"],
  ])("is refused untouched when it holds %s", async (content, code) => {
    const { world, file } = await sharedAndClosed();
    await writeFile(file, content);
    const session = await world.open(createAgent());

    const problem = { code, cause: expect.stringContaining(file) };
    expect(session.state).toMatchObject({ kind: "unavailable", problem });
    await expect(session.share()).rejects.toMatchObject({ problem });
    expect(await readFile(file, "utf8")).toBe(content);
    expect(world.emulator.threads()).toHaveLength(1);
  });

  it("is refused to a second process, until the first has died", async () => {
    const { world, folder } = await sharedAndClosed();
    const other = execa("node", ["-e", "setInterval(() => {}, 1000)"], { reject: false });
    onTestFinished(() => void other.kill());
    await writeFile(join(folder, "lock", `${other.pid}-claim`), "");

    const session = await world.open(createAgent());
    expect(session.state).toMatchObject({ kind: "unavailable", problem: { code: "locked" } });
    other.kill("SIGKILL");
    await other;
    await session.retry();
    expect(session.state.kind).toBe("live");
  });
});

describe("the lock", () => {
  it("admits one holder at a time", async () => {
    const directory = join(createWorld().directory, "lock");
    const holders = [];
    let holding = 0;
    await Promise.all(
      Array.from({ length: 6 }, async () => {
        const release = await acquireLock(directory, never);
        holders.push(++holding);
        await readdir(directory);
        holding--;
        await release();
      }),
    );
    expect(holders).toEqual([1, 1, 1, 1, 1, 1]);
  });

  it("is taken from an earlier life of this same process", async () => {
    const directory = join(createWorld().directory, "lock");
    await mkdir(directory);
    await writeFile(join(directory, `${process.pid}-before-the-window-reloaded`), "");
    const release = await acquireLock(directory, never);
    await release();
    expect(await readdir(directory)).toEqual([]);
  });
});

it("keeps the log bounded, and its newest entry", async () => {
  const { stateDirectory } = createWorld();
  const log = createLog(stateDirectory);
  for (let n = 0; n < 600; n++)
    log.error(
      `step ${n}`,
      new DeltaCliError("x".repeat(5000), { code: "failed", reason: "y".repeat(5000) }),
    );
  await log.settled();

  const names = await readdir(stateDirectory);
  const texts = await Promise.all(
    names.map((name) => readFile(join(stateDirectory, name), "utf8")),
  );
  expect(texts.join("").length).toBeLessThan(1_100_000);
  expect(texts.join("")).toContain('"step 599"');
});
