import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { fileStore, inspectStore } from "@delta-bridge/outbox";
import { sqliteStore } from "@delta-bridge/outbox/sqlite";
import * as z from "zod/mini";
import type { StoreKind } from "../api.ts";
import { listDirectory, readStored, removeStored, stored, writeStored } from "../device/stored.ts";
import { parseProgress } from "./progress.ts";

/** Where one thread's outbox is kept, and how. */
export interface Storage {
  directory: string;
  /** Holds a folder for each subagent. */
  childrenDirectory: string;
  store: StoreKind;
}

export function childStorage({ childrenDirectory, store }: Storage, key: string): Storage {
  const directory = join(childrenDirectory, key);
  return { directory, childrenDirectory: join(directory, "children"), store };
}

export const outboxDirectory = ({ directory }: Storage) => join(directory, "outbox");

export const storeAt = (storage: Storage) =>
  ({ file: fileStore, sqlite: sqliteStore })[storage.store]({
    directory: outboxDirectory(storage),
  });

const childSchema = stored({
  name: z.string(),
  files: z.enum(["shared", "isolated", "none"]),
  /** The only way to address the child. It cannot be built from anything else. */
  reference: z.optional(z.string()),
  /** False once all is delivered, so that a restart need not open its outbox. */
  isActive: z.boolean(),
});

export type SavedChild = z.infer<typeof childSchema>;

const fileOf = (parent: Storage, key: string) => join(parent.childrenDirectory, key, "child.json");

export const readChild = (parent: Storage, key: string) =>
  readStored(childSchema, fileOf(parent, key));

export const writeChild = (parent: Storage, key: string, child: SavedChild) =>
  writeStored(fileOf(parent, key), child);

/** The children that may have something left to deliver. */
export async function activeChildren(parent: Storage) {
  const keys = await listDirectory(parent.childrenDirectory);
  const found = await Promise.all(
    keys.map(async (key) => ({ key, child: await readChild(parent, key) })),
  );
  return found.flatMap(({ key, child }) => (child?.isActive ? { key, child } : []));
}

export interface Backlog {
  unsent: number;
  /** A crash left a turn open, which the next opening closes. */
  isTurnOpen: boolean;
  title: string | undefined;
}

/** What a thread and its subagents' threads have left to deliver. */
export async function backlogOf(storage: Storage): Promise<Backlog> {
  const saved = await inspectStore(storeAt(storage));
  await saved.close();
  const { turn, title } = parseProgress(saved.progress, outboxDirectory(storage));
  const backlog = { unsent: saved.unsent, isTurnOpen: turn !== undefined, title };
  for (const { key } of await activeChildren(storage)) {
    const child = await backlogOf(childStorage(storage, key));
    backlog.unsent += child.unsent;
    backlog.isTurnOpen ||= child.isTurnOpen;
  }
  return backlog;
}

/** Deletes a thread's saved records, and those of its subagents. */
export async function removeRecords(storage: Storage): Promise<void> {
  await removeStored(outboxDirectory(storage));
  await removeStored(storage.childrenDirectory);
  // A later producer's own folder is empty now. The first one's also holds the binding.
  await rmdir(storage.directory).catch(() => undefined);
}
