import type { Producer } from "@delta-bridge/delta-cli";
import type { AccountGuard } from "../connect/account.ts";
import type { Context } from "../context.ts";
import {
  childrenUnder,
  producerOf,
  storageOf,
  threadOf,
  type HeldBinding,
} from "../device/binding.ts";
import type { Storage } from "./store.ts";

/** A batch that Delta has taken whole, and where it says that it has it. */
export interface Delivered {
  externalId: string;
  acknowledged: "local" | "server";
}

/** Where one outbox is kept, and where its records go. */
export interface Destination extends Storage {
  producer: Producer;
  producerName: string;
  /** What the external ids of its subagents begin with. */
  childrenUnder: string;
  account: AccountGuard;
  /** Whether all that hears of a delivery exists. An outbox starts on its backlog before then. */
  isReady: () => boolean;
  /** Whether Delta, though it takes records, cannot pass them on now. */
  isOffline: () => boolean;
  /** Which receipts can be asked for now. */
  receipts: () => "local" | "server" | "either";
  onDelivered: (delivered: Delivered) => void;
  /** The THREAD argument. A subagent's thread is created by the first call. */
  thread: (signal: AbortSignal) => Promise<string>;
  /** Whether this run minted the producer, so that Delta cannot have records of it. */
  isNew: () => boolean;
  /** Whether Delta has refused offline changes, and has taken no record since. */
  wasRejected: () => boolean;
}

export type DestinationOptions = Pick<
  Destination,
  "account" | "isReady" | "isOffline" | "onDelivered"
>;

export const destinationOf = (
  { agent }: Context,
  binding: HeldBinding,
  { account, isReady, isOffline, onDelivered }: DestinationOptions,
): Destination => ({
  ...storageOf(binding),
  onDelivered,
  producer: producerOf(binding),
  producerName: binding.value.agentName,
  childrenUnder: childrenUnder(binding),
  account,
  isReady,
  isOffline,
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
