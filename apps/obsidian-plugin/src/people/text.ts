import type { SharedThread, SharePreview, Visibility } from "@delta-bridge/session";
import { count, list, shortName, type Fact } from "../ui/words.ts";

// Who can open a thread. Delta does not list a thread's members, and people who were let in may stay
// after it is made private, so nothing here says who cannot.

type Organization = SharePreview["audience"]["organization"];

const LABELS = {
  private: { icon: "lock", audience: "Private" },
  organization: { icon: "building-2", audience: "Organization" },
  unlisted: { icon: "globe", audience: "Anyone with the link" },
};

const ANYONE = "Anyone who has the link and is signed in to Delta";

/** A few words for one's own thread, which set what is pending apart from what Delta has confirmed. */
export function audienceLabel({ visibility, invited, pending }: SharedThread) {
  const { icon, audience } = LABELS[visibility];
  const waiting = pending.invitations.length;
  const parts = [
    pending.organization ? `${audience} (pending)` : audience,
    invited.length > 0 && `${invited.length} invited`,
    waiting > 0 && `${count(waiting, "invitation")} pending`,
  ];
  return { icon, audience: parts.filter(Boolean).join(", ") };
}

/** Who can open the thread once these choices are carried out. Sharing again never narrows that. */
export function audienceOf(
  choices: { visibility: Visibility; invite: string[] },
  thread: Pick<SharedThread, "visibility" | "invited"> | null,
  organization?: Organization,
): Fact {
  const people = [...new Set([...(thread?.invited ?? []), ...choices.invite])];
  if (thread?.visibility === "unlisted")
    return { icon: "globe", text: `${ANYONE} can open the thread.`, caution: true };
  if (choices.visibility === "organization" || thread?.visibility === "organization") {
    const name = organization ? `“${shortName(organization.name)}”` : "your Delta organization";
    if (organization?.isPersonal && people.length === 0 && !thread) {
      const text = `This reaches nobody: ${name} is a personal organization.`;
      return { icon: "user-x", text, caution: true };
    }
    const who = list([`Everyone in ${name}`, ...people]);
    return { icon: "building-2", text: `${who} can open the thread.` };
  }
  const others = thread ? [...people, "anyone who was given access in Delta"] : people;
  return {
    icon: people.length > 0 ? "users" : "lock",
    text:
      others.length > 0
        ? `The thread is private: it is for ${list(["you", ...others])}.`
        : "The thread is private, and nobody is invited.",
  };
}

/** Who can open the thread now, as far as Delta has confirmed it. */
export const audienceNow = (thread: SharedThread): Fact =>
  thread.pending.organization
    ? { icon: "clock", text: ORGANIZATION_PENDING }
    : audienceOf({ visibility: "private", invite: [] }, thread);

const ORGANIZATION_PENDING =
  "Delta has not confirmed yet that your organization can open the thread. Delta Bridge keeps trying.";

/** What a stop that Delta has not confirmed leaves open. */
export function stopPendingText({ visibility }: SharedThread): string {
  const meanwhile = {
    private: "",
    organization: " Until then, your organization may still open the thread.",
    unlisted: " Until then, anyone with the link may still open the thread.",
  }[visibility];
  return `Nothing more is sent from this chat, but Delta has not confirmed the stop yet. It is saved, and tried again while this vault is open.${meanwhile}`;
}

/** What is unconfirmed or unexpected about who can open a thread that is being shared. */
export function audienceNotes(thread: SharedThread): Fact[] {
  const { visibility, pending, refused } = thread;
  const notes = visibility === "unlisted" || pending.organization ? [audienceNow(thread)] : [];
  if (pending.invitations.length > 0) {
    const text = `Not invited yet: ${list(pending.invitations)}. Delta Bridge keeps trying.`;
    notes.push({ icon: "clock", text });
  }
  if (refused.length > 0) {
    const text = `Delta would not invite ${list(refused.map(({ email }) => email))}.`;
    notes.push({ icon: "mail-x", text });
  }
  return notes;
}
