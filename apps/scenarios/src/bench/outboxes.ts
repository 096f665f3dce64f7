import { once } from "node:events";
import { fileStore, openOutbox, type Send } from "@delta-bridge/outbox";
import { sqliteStore } from "@delta-bridge/outbox/sqlite";
import type { StoreKind } from "@delta-bridge/session";

export const outboxAt = (directory: string, store: StoreKind, send: Send) =>
  openOutbox({ store: { file: fileStore, sqlite: sqliteStore }[store]({ directory }), send });

export const takeAll: Send = (records) => Promise.resolve({ acknowledged: records.length });

export const takeNone: Send = async (_, signal) => {
  await once(signal, "abort");
  return { acknowledged: 0 };
};
