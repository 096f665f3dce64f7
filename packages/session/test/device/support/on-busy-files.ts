// Runs in a mount namespace of its own, where a file that is mounted on itself cannot be replaced
// or removed. Each such file is let go at the second wait.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileStore, systemClock } from "@delta-bridge/outbox";
import { tryLock } from "../../../src/device/lock.ts";
import { createLog } from "../../../src/device/log.ts";
import { writeStored } from "../../../src/device/stored.ts";

const inside = (...names) => join(process.argv[2], ...names);

async function whileBusy(path, work) {
  let waits = 0;
  execFileSync("mount", ["--bind", path, path]);
  systemClock.sleep = async () => {
    if (++waits === 2) execFileSync("umount", [path]);
  };
  await work();
  return waits;
}

const state = inside("state", "file.json");
await writeStored(state, { version: 1 });
const stateWaits = await whileBusy(state, () => writeStored(state, { version: 2 }));

const log = createLog(inside());
writeFileSync(inside("log.jsonl"), "x".repeat(600_000));
const logWaits = await whileBusy(inside("log.jsonl"), () => {
  log.error("test", new Error("failed"));
  return log.settled();
});

const release = await tryLock(inside("lock"));
const lockWaits = await whileBusy(inside("lock", readdirSync(inside("lock"))[0]), release);

const store = fileStore({ directory: inside("outbox"), minCompactionBytes: 1 });
await store.open();
const outboxWaits = await whileBusy(inside("outbox", "outbox.log"), () =>
  store.commit({ records: [{ sequence: 1, line: "a" }], acknowledged: 1 }),
);

console.log(
  JSON.stringify({
    state: [stateWaits, JSON.parse(readFileSync(state, "utf8")), readdirSync(inside("state"))],
    log: [logWaits, existsSync(inside("log.old.jsonl"))],
    lock: [lockWaits, readdirSync(inside("lock"))],
    outbox: [outboxWaits, (await store.open()).nextSequence],
  }),
);
