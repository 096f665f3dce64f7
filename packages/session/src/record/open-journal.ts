import { join } from "node:path";
import { fileStore, openOutbox, type Outbox } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/binding.ts";
import { createJournal, type Journal } from "./journal.ts";
import { parseProgress } from "./progress.ts";
import { createSender } from "./sender.ts";

export interface OpenJournal {
  outbox: Outbox;
  journal: Journal;
  /** Why delivery is not keeping up. It lasts through retries, until one of them succeeds. */
  stall: () => { error: Error; retrying: boolean } | undefined;
}

/** Opens a binding's outbox, which starts to deliver what an earlier run left in it. */
export async function openJournal(
  { delta, cleaner, clock, log }: Context,
  binding: HeldBinding,
): Promise<OpenJournal> {
  const directory = join(binding.directory, "outbox");
  const outbox = await openOutbox({
    store: fileStore({ directory }),
    send: createSender({ delta, binding, log, firstNewSequence: (): number => firstNewSequence }),
    clock,
  });
  const firstNewSequence = outbox.nextSequence;

  let stall: ReturnType<OpenJournal["stall"]>;
  let delivered = outbox.nextSequence - outbox.unsent;
  outbox.subscribe(() => {
    const { delivery, nextSequence, unsent } = outbox;
    if ("error" in delivery)
      stall = { error: delivery.error, retrying: delivery.kind === "waiting" };
    else if (delivery.kind === "idle" || nextSequence - unsent > delivered) stall = undefined;
    delivered = nextSequence - unsent;
  });

  try {
    const progress = parseProgress(outbox.progress, directory);
    return { outbox, journal: createJournal(outbox, cleaner, progress), stall: () => stall };
  } catch (error) {
    await outbox.close();
    throw error;
  }
}
