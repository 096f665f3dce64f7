import type { Outbox } from "@delta-bridge/outbox";

export interface Stall {
  error: Error;
  /** Whether delivery tries again by itself. */
  retrying: boolean;
  /** Whose outbox it is: the chat's or a subagent's. */
  directory: string;
}

/** Tells why delivery is not keeping up. A stall lasts through retries, until one succeeds. */
export function trackStall(outbox: Outbox, directory: string): () => Stall | undefined {
  let stall: Stall | undefined;
  let delivered = outbox.nextSequence - outbox.unsent;
  outbox.subscribe(() => {
    const { delivery, nextSequence, unsent } = outbox;
    if ("error" in delivery)
      stall = { error: delivery.error, retrying: delivery.kind === "waiting", directory };
    else if (delivery.kind === "idle" || nextSequence - unsent > delivered) stall = undefined;
    delivered = nextSequence - unsent;
  });
  return () => stall;
}
