import { join } from "node:path";
import { fileStore } from "@delta-bridge/outbox";
import { sqliteStore } from "@delta-bridge/outbox/sqlite";
import type { StoreKind } from "../api.ts";

/** Where one thread's outbox is kept, and how. */
export interface Storage {
  directory: string;
  store: StoreKind;
}

export const outboxDirectory = ({ directory }: Storage) => join(directory, "outbox");

export const storeAt = (storage: Storage) =>
  ({ file: fileStore, sqlite: sqliteStore })[storage.store]({
    directory: outboxDirectory(storage),
  });
