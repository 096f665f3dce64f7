import { join } from "node:path";
import { fileStore } from "@delta-bridge/outbox";
import { sqliteStore } from "@delta-bridge/outbox/sqlite";
import type { StoreKind } from "../api.ts";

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
