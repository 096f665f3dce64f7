import { defaultSettings } from "../computer/settings.ts";
import type { ThreadLedger } from "../thread/state.ts";
import { Comments } from "./comments.ts";
import { Transcript } from "./transcript.ts";

/** A thread as an unfiltered watch would show it now. */
export function replay(ledger: ThreadLedger) {
  const transcript = new Transcript(defaultSettings());
  const comments = new Comments();
  for (const event of ledger.events()) {
    transcript.apply(event);
    comments.apply(event);
  }
  return { items: transcript.items(), comments: comments.list() };
}
