import { withoutPersonalContext } from "./context.ts";

/** A whole prompt as BojuBot built it, and the typed text that it ends with. */
export interface Built {
  prompt: string;
  typed: string;
}

const systemMessage = /^<(?:bojubot|obsidibot)-context type="system-message"/m;

/** What BojuBot adds by itself comes first, then what the user attached. */
function partsOf({ prompt, typed }: Built) {
  const chosen = withoutPersonalContext(prompt, typed);
  return {
    automatic: prompt.endsWith(typed) ? prompt.slice(0, prompt.length - chosen.length) : "",
    attached: chosen.slice(0, chosen.length - typed.length),
  };
}

export const hasAttachments = (built: Built): boolean => partsOf(built).attached !== "";

/**
 * BojuBot uses things up as it builds a prompt: attachments, system notes, and a new chat's
 * instructions and its choice to go without the memory file. This gives the next prompt those of
 * one that was never sent. Attachments belong to their words, and return only with them.
 */
export function withWhatWasUsedUp(next: Built, unsent: Built, isFirstTurn: boolean): string {
  if (!next.prompt.endsWith(next.typed)) return next.prompt;
  const [now, before] = [partsOf(next), partsOf(unsent)];
  const notesAt = before.automatic.search(systemMessage);
  const notes = notesAt === -1 ? "" : before.automatic.slice(notesAt);
  // A first prompt without context shows that the user has turned context off since.
  const automatic = isFirstTurn ? now.automatic && before.automatic : notes + now.automatic;

  const isResend = next.typed === unsent.typed && !now.attached.includes(before.attached);
  // Pinned attachments are in both.
  const added = isResend && before.attached.includes(now.attached) ? "" : now.attached;
  return automatic + (isResend ? before.attached : "") + added + next.typed;
}
