import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { fileStore } from "../../src/index.ts";
import { recordsOf, systemError, watchedDisk } from "../support/setup.ts";
import { simulatedDisk } from "../support/simulated-disk.ts";
import { faults, sweep } from "../support/sweep.ts";

const directory = "chat";
const path = join(directory, "outbox.log");
const storeOn = (disk) => fileStore({ directory, disk, minCompactionBytes: 300 });

/** `watch` hears of each operation, and has it left out by returning true. */
const machine = (watch) => (plan) => {
  const simulated = simulatedDisk();
  const disk = watchedDisk(async (name, run, [path]) => {
    if (watch(`${name} ${basename(path)}`) === true) return;
    if (!plan.fails()) return run();
    if (plan.acts) await run();
    else if (name === "sync") simulated.forgetWrites(path);
    throw plan.error;
  }, simulated.disk);
  const crash = () => simulated.afterCrashes().map(storeOn);
  return { store: () => storeOn(disk), crash, crashesCheaply: true };
};

it.for(faults)("loses nothing when any disk operation fails $name", async (fault) => {
  let renames = 0;
  const count = (operation) => void (operation.startsWith("rename") && renames++);
  const operations = await sweep((plan) => ((renames = 0), machine(count)(plan)), fault);
  expect(operations).toBeGreaterThan(50);
  expect(renames, "one to create the log, the others to compact it").toBeGreaterThan(2);
});

it.for(["sync outbox.log", "sync outbox.log.new", "syncDirectory chat"])(
  "is swept well enough to notice a missing %s",
  async (missing) => {
    const careless = machine((operation) => operation === missing);
    await expect(sweep(careless, faults[0])).rejects.toThrow(/the last record kept|is damaged/);
  },
);

it("reopens a log that was cut at any byte with every record confirmed before it", async () => {
  const { disk } = simulatedDisk();
  const store = fileStore({ directory, disk });
  const commits = [];
  const note = async () => {
    const state = await fileStore({ directory, disk }).open();
    commits.push({ size: await disk.size(path), state, records: await store.read(Infinity) });
  };
  await store.open();
  await note();
  for (let n = 0; n < 6; n++) {
    const records = recordsOf(2 * n + 1, `猫 ${n}`, "two\nlines");
    await store.commit({ records, acknowledged: n, progress: String(n) });
    await note();
  }
  expect(commits.at(-1).records).toHaveLength(7);

  const bytes = await disk.read(path, 0, Infinity);
  for (let size = 0; size <= bytes.length; size++) {
    const cut = simulatedDisk(new Map([[path, bytes.subarray(0, size)]])).disk;
    const reopened = fileStore({ directory, disk: cut });
    const last = commits.findLast((commit) => commit.size <= size);
    if (!last) {
      // No crash cuts this deep: the file is named only once these bytes are durable.
      await expect(reopened.open()).rejects.toMatchObject({ code: "damaged", path });
      continue;
    }
    expect(await reopened.open()).toEqual(last.state);
    expect(await cut.size(path)).toBe(last.size);
    const records = recordsOf(last.state.nextSequence, "more");
    await reopened.commit({ records, acknowledged: last.state.acknowledged });
    expect(await reopened.read(Infinity)).toEqual([...last.records, ...records]);
  }
});

/** A store holding one long line, on a disk that asks `trouble` before each operation. */
async function setup() {
  const simulated = simulatedDisk();
  const world = { ...simulated, trouble: () => undefined };
  world.disk = watchedDisk(async (name, run, [path]) => {
    world.trouble(`${name} ${basename(path)}`);
    return run();
  }, simulated.disk);
  world.store = storeOn(world.disk);
  await world.store.open();
  await world.store.commit({ records: recordsOf(1, "a".repeat(900)), acknowledged: 0 });
  world.failOnce = (target, forget) => {
    world.trouble = (operation) => {
      if (operation !== target) return;
      world.trouble = () => undefined;
      forget();
      throw systemError("EIO");
    };
  };
  world.afterPowerCut = () => storeOn(simulated.afterCrashes()[0]).open();
  return world;
}

it("does not trust a failed sync when the next run can read what it was to save", async () => {
  const { store, disk, failOnce, forgetWrites, afterPowerCut } = await setup();
  failOnce("sync outbox.log", () => forgetWrites(path));
  await expect(store.commit({ records: recordsOf(2, "b"), acknowledged: 0 })).rejects.toThrow(
    "EIO",
  );
  expect(await storeOn(disk).open()).toMatchObject({ nextSequence: 3 });
  expect(await afterPowerCut()).toMatchObject({ nextSequence: 3 });
});

it("does not trust a failed sync of its folder", async () => {
  const { store, failOnce, forgetRenames, afterPowerCut } = await setup();
  failOnce("syncDirectory chat", forgetRenames);
  await expect(store.commit({ records: [], acknowledged: 1 })).rejects.toThrow("EIO");
  await store.commit({ records: recordsOf(2, "b"), acknowledged: 1 });
  expect(await afterPowerCut()).toMatchObject({ nextSequence: 3 });
});

it("goes on delivering when there is no room to compact, and compacts later", async () => {
  const world = await setup();
  const { store, disk } = world;
  world.trouble = (operation) => {
    if (operation === "sync outbox.log.new") throw systemError("ENOSPC");
  };
  await store.commit({ records: recordsOf(2, "b"), acknowledged: 1 });
  expect(await disk.size(`${path}.new`)).toBe(0);
  expect(await store.read(100)).toEqual(recordsOf(2, "b"));
  world.trouble = () => undefined;
  await store.commit({ records: [], acknowledged: 2 });
  expect(await disk.size(path)).toBeLessThan(100);
});
