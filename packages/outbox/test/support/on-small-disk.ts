// Runs in a mount namespace of its own, where the given folder is a small tmpfs.
import { execFileSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileStore, inspectStore, openOutbox } from "../../src/index.ts";
import { sqliteStore } from "../../src/sqlite.ts";

const mountPoint = process.argv[2];
const filler = join(mountPoint, "filler");
const remount = (mode) => execFileSync("mount", ["-o", `remount,bind,${mode}`, mountPoint]);
const full = {
  begin: () => writeFile(filler, Buffer.alloc(2 * 1024 * 1024)).catch(() => undefined),
  end: () => rm(filler),
};
const readOnly = { begin: () => remount("ro"), end: () => remount("rw") };

async function outlast(name, createStore, trouble) {
  const directory = join(mountPoint, name);
  const sent = [];
  const send = async (records) => {
    sent.push(...records.map(({ sequence, line }) => `${sequence}: ${line.length} ${line[0]}`));
    return { acknowledged: records.length };
  };
  const store = createStore({ directory });
  const outbox = await openOutbox({ store, send, firstRetryMs: 1, maxRetryMs: 10 });
  const changes = async (condition) => {
    let unsubscribe;
    await new Promise((wake) => (unsubscribe = outbox.subscribe(() => condition() && wake())));
    unsubscribe();
  };
  await outbox.append({ lines: ["a"] });
  await outbox.drained();

  await trouble.begin();
  await outbox.append({ lines: ["b".repeat(50_000)] }).catch(() => undefined);
  const { kind, error, resumes } = outbox.delivery;
  await outbox.append({ lines: ["c"] }).catch(() => undefined);
  let attempts = 0;
  await changes(() => outbox.delivery.kind === "idle" || ++attempts > 3);
  await Promise.all([changes(() => outbox.delivery.kind === "idle"), trouble.end()]);
  await outbox.close();

  const { nextSequence, unsent, close } = await inspectStore(createStore({ directory }));
  await close();
  return { kind, code: error?.code, resumes, sent, nextSequence, unsent };
}

// A disk cannot be made read-only by hand while SQLite has a file on it open for writing.
const outcomes = {
  readOnlyFile: await outlast("read-only", fileStore, readOnly),
  fullFile: await outlast("file", fileStore, full),
  fullSqlite: await outlast("sqlite", sqliteStore, full),
};
process.stdout.write(JSON.stringify(outcomes));
