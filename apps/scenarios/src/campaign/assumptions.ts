import type { Settings } from "@delta-bridge/delta-emulator";
import type { Random } from "./random.ts";

/** One answer to each question about the real CLI that is open, and that recording can meet. */
export const chooseAssumptions = ({ pick, chance }: Random): Partial<Settings> => ({
  contract: { min: 8, max: pick([8, 13]) },
  plansInWatch: pick(["hidden", "items"]),
  receipts: pick(["on-close", "streamed"]),
  resendEquality: pick(["bytes", "value"]),
  fencedResend: pick(["duplicate", "fenced"]),
  supersededIdle: pick(["fenced", "recorded"]),
  unopenedTurn: pick(["recorded", "fenced", "rejected"]),
  unknownFields: pick(["rejected", "ignored"]),
  unprovenValues: pick(["accepted", "rejected"]),
  appendBeforeUpload: pick(["accepted", "not_visible"]),
  resendFrame: pick(["item.append", "item"]),
  messagesClose: pick(["next-item", "turn-end"]),
  messageIdScope: pick(["producer", "turn"]),
  stopStatus: pick(["superseded", "finished"]),
  ownerDeathStatus: pick(["finished", "superseded"]),
  firstTurnFrame: pick(["after-live", "before-live"]),
  offlineConflict: pick(["rejected", "merged"]),
  laterUploads: pick(["reported", "unreported"]),
  discardedNumbers: pick(["freed", "kept"]),
  visitorsAfterUnshare: pick(["stay", "leave"]),
  uploadErrorRetryable: pick(["omitted", "reported"]),
  accountLogin: pick(["reported", "omitted"]),
  anonymousTurns: chance(0.2),
  errorExitCode: pick([1, 2]),
  errorFormat: pick(["compact", "pretty"]),
  errorStream: pick(["stdout", "stderr"]),
});
