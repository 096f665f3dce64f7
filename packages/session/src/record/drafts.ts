import type { AgentTextEvent } from "@delta-bridge/acp-records";
import type { Clock } from "@delta-bridge/outbox";

const MIN_WAIT_MS = 250;
const BYTES_PER_MS = 8;

/** Each draft repeats the whole text, so a wait that grows with it keeps the cost linear. */
const draftWaitMs = (text: string) => Math.max(MIN_WAIT_MS, Buffer.byteLength(text) / BYTES_PER_MS);

export interface DraftOptions {
  clock: Clock;
  isDeliveryIdle(): boolean;
  send(event: AgentTextEvent): void;
}

interface Slot {
  latest: AgentTextEvent;
  state: "waiting" | "due" | "sent";
  emptied: AbortController;
}

/** Text that is still streaming: only the latest version of each message, kept outside the outbox. */
export function createDrafts(options: DraftOptions) {
  const slots = new Map<string, Slot>();

  function sendDue() {
    for (const slot of slots.values()) {
      if (slot.state !== "due" || !options.isDeliveryIdle()) continue;
      slot.state = "sent";
      options.send(slot.latest);
    }
  }

  function schedule(slot: Slot) {
    slot.state = "waiting";
    options.clock.sleep(draftWaitMs(slot.latest.text), slot.emptied.signal).then(
      () => {
        slot.state = "due";
        sendDue();
      },
      () => undefined,
    );
  }

  function drop(id: string) {
    slots.get(id)?.emptied.abort();
    slots.delete(id);
  }

  return {
    offer(event: AgentTextEvent) {
      const slot = slots.get(event.id) ?? {
        latest: event,
        state: "sent",
        emptied: new AbortController(),
      };
      slots.set(event.id, slot);
      slot.latest = event;
      if (slot.state === "sent") schedule(slot);
    },
    /** Call it whenever delivery may have become idle. */
    sendDue,
    /** The finished text has arrived. */
    drop,
    /** Empties every slot, and returns the text that was not sent yet. */
    takeUnsent(): AgentTextEvent[] {
      const unsent = [...slots.values()].filter(({ state }) => state !== "sent");
      for (const id of [...slots.keys()]) drop(id);
      return unsent.map(({ latest }) => latest);
    },
  };
}
