import type { Transcript } from "@delta-bridge/bojubot-adapter/transcript";
import type { SessionState, ShareStep } from "@delta-bridge/session";
import { count } from "../output.ts";

const STEPS: Record<ShareStep, string> = {
  checking: "Checking Delta",
  creating: "Creating the thread",
  files: "Uploading the files",
  history: "Exporting",
  audience: "Setting who can open it",
  link: "Waiting for the link",
};

/** The same chat, which counts the items that the latest reading of its history has given. */
export function counted(chat: Transcript) {
  let items = 0;
  async function* counting(entries: ReturnType<Transcript["history"]>) {
    items = 0;
    for await (const entry of entries) {
      items += entry.events.length;
      yield entry;
    }
  }
  const agent: Transcript = { ...chat, history: (options) => counting(chat.history(options)) };
  return { agent, itemsRead: () => items };
}

export const describeDelivery = (unsent: number): string =>
  unsent > 0 ? `Delivering: ${count(unsent, "record")} left` : "Waiting for Delta to confirm";

export function describeSharing(state: SessionState, itemsRead: number): string | undefined {
  if (state.kind !== "connecting")
    return "upload" in state ? describeDelivery(state.unsent) : undefined;
  const step = STEPS[state.step];
  return state.step === "history" ? `${step}: ${count(itemsRead, "record")}` : step;
}
