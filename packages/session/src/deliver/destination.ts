import type { Producer } from "@delta-bridge/delta-cli";
import type { AccountGuard } from "../connect/account.ts";
import type { Context } from "../context.ts";
import { childrenUnder, producerOf, storageOf, threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { holdsRecords } from "../lifecycle.ts";
import type { Storage } from "../record/storage.ts";

/** Where one outbox is kept, and where its records go. */
export interface Destination extends Storage {
  producer: Producer;
  producerName: string;
  /** What the external ids of its subagents begin with. */
  childrenUnder: string;
  account: AccountGuard;
  /** Whether Delta, though it takes records, cannot pass them on now. */
  isOffline: () => boolean;
  /** Resolves once no stop is pending that must come before the next record, or on the signal. */
  cleared: (signal: AbortSignal) => Promise<void>;
  /** Which `--acknowledge` mode can be used now. */
  receipts: () => "local" | "server" | "either";
  /** The THREAD argument. A subagent's thread is created by the first call. */
  thread: (signal: AbortSignal) => Promise<string>;
  /** Whether this run created the producer id, so that Delta cannot have records of it. */
  isNew: () => boolean;
  /** Whether Delta has refused offline changes, and has taken no record since. */
  wasRejected: () => boolean;
}

export type DestinationOptions = Pick<Destination, "account" | "isOffline">;

export const destinationOf = (
  { agent, until }: Context,
  binding: HeldBinding,
  { account, isOffline }: DestinationOptions,
): Destination => ({
  ...storageOf(binding),
  producer: producerOf(binding),
  producerName: binding.value.agentName,
  childrenUnder: childrenUnder(binding),
  account,
  isOffline,
  cleared: (signal) => until(() => !holdsRecords(binding.value), signal),
  // `local` keeps a live chat going offline, and is all that works before the first upload.
  // Whether it is safe on someone else's thread is not known.
  receipts() {
    const { role, isUploaded } = binding.value;
    if (role !== "owner" || (isUploaded && !agent.subscribe)) return "server";
    return isUploaded && !isOffline() ? "either" : "local";
  },
  thread: () => Promise.resolve(threadOf(binding)),
  isNew: () => binding.isNew,
  wasRejected: () => binding.value.wasRejected === true,
});
