export { systemClock, type Clock } from "./clock.ts";
export type { Delivery, Pause, Send, SendFailure, SendResult } from "./delivery.ts";
export { OutboxError, type OutboxErrorCode } from "./errors.ts";
export { systemDisk, type Disk } from "./file/disk.ts";
export { fileStore, type FileStoreOptions } from "./file/file-store.ts";
export { inspectStore, type StoreInspection } from "./inspect.ts";
export { openOutbox, type Outbox } from "./outbox.ts";
export type { OutboxOptions } from "./options.ts";
export type { OutboxRecord, OutboxStore, StoredState, Transaction } from "./store.ts";
