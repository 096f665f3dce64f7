import type { Producer } from "@delta-bridge/delta-cli";
import type { AccountGuard } from "../connect/account.ts";
import type { Context } from "../context.ts";
import { producerOf, storageOf, threadOf, type HeldBinding } from "../device/binding.ts";
import type { Storage } from "./store.ts";

/** Where one outbox is kept, and where its records go. */
export interface Destination extends Storage {
  producer: Producer;
  producerName: string;
  account: AccountGuard;
  acknowledge: () => "local" | "server";
  /** Hears of each batch that Delta has taken whole. */
  onDelivered: (acknowledged: "local" | "server") => void;
  /** The THREAD argument. A subagent's thread is created by the first call. */
  thread: (signal: AbortSignal) => Promise<string>;
  /** Whether this run minted the producer, so that Delta cannot have records of it. */
  isNew: () => boolean;
}

export const destinationOf = (
  { agent }: Context,
  binding: HeldBinding,
  { account, onDelivered }: Pick<Destination, "account" | "onDelivered">,
): Destination => ({
  ...storageOf(binding),
  onDelivered,
  producer: producerOf(binding),
  producerName: binding.value.agentName,
  account,
  // `local` keeps a live chat going offline, and is all that works before the first upload.
  // Whether it is safe on someone else's thread is not known.
  acknowledge() {
    const { role, isUploaded } = binding.value;
    return role === "owner" && (agent.subscribe || !isUploaded) ? "local" : "server";
  },
  thread: () => Promise.resolve(threadOf(binding)),
  isNew: () => binding.isNew,
});
