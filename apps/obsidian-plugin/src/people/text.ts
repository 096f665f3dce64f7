import {
  explain,
  readAddresses,
  type SharedThread,
  type SharePreview,
  type Visibility,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { count, list, shortName, type Fact } from "../ui/words.ts";

// Texts about who can open a thread. They never say who cannot: Delta does not list a thread's
// members, and people may keep their access after it is made private.

type Organization = SharePreview["audience"]["organization"];

const LABELS = {
  private: { icon: "lock", audience: "Private" },
  organization: { icon: "building-2", audience: "Organization" },
  unlisted: { icon: "globe", audience: "Anyone with the link" },
};

const ANYONE = "Anyone who has the link and is signed in to Delta";

/**
 * A short label for the audience of one's own thread. It marks what Delta has not confirmed yet.
 */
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
    const name = organization
      ? `“${shortName(organization.name)}”`
      : "the thread's Delta organization";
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

/** Explains who may still have access while Delta has not confirmed a stop. */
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

export const ADDRESS_HINT = "Email address, then Enter";

/**
 * The addresses in typed text. If it has a mistake, no addresses and a description of the mistake.
 */
export function readInvitees(text: string): { invite: string[]; mistake?: string } {
  try {
    return { invite: readAddresses(text) };
  } catch (error) {
    const { cause, cure } = explain(error);
    return { invite: [], mistake: `${cause} ${cure}` };
  }
}

const STANDINGS = {
  here: "Here now",
  asked: "Inviting…",
  pending: "Pending",
  refused: "Not invited",
  invited: "Invited",
};

/** One row of the list of people. */
export interface Person {
  name: string;
  standing: keyof typeof STANDINGS;
  label: string;
  detail?: string | undefined;
}

const NOT_CONFIRMED = "Delta has not confirmed this yet. Delta Bridge keeps trying.";

/**
 * The rows for the people who are `here`, then one for each address with its latest status. Delta
 * does not link names to addresses, so one person may have two rows.
 */
export function peopleOf(
  { invited, pending, refused }: Pick<SharedThread, "invited" | "pending" | "refused">,
  here: string[],
  asked: string[],
): Person[] {
  const row = (name: string, standing: Person["standing"], detail?: string): Person => ({
    ...{ name: inertLine(name), standing, detail },
    label: STANDINGS[standing],
  });
  const addresses = [
    ...invited.map((email) => row(email, "invited")),
    ...refused.map(({ email, message }) => row(email, "refused", inertLine(message))),
    ...pending.invitations.map((email) => row(email, "pending", NOT_CONFIRMED)),
    ...asked.map((email) => row(email, "asked")),
  ];
  const latest = new Map(addresses.map((person) => [person.name.toLowerCase(), person]));
  return [...here.map((name) => row(shortName(name), "here")), ...latest.values()];
}

/** Who can open the thread without an invitation. Only its owner's computer keeps track of that. */
export function whoElse(thread: SharedThread): Fact[] {
  if (thread.role !== "owner") return [];
  return thread.visibility === "private" && !thread.pending.organization
    ? [{ icon: "lock", text: "The thread is private: the link alone lets nobody new in." }]
    : [audienceNow({ ...thread, invited: [] })];
}

export const LIST_IS_PARTIAL: Fact = {
  icon: "info",
  text: "Only people who are here now, or were invited from this computer, are listed. Others may have been given access in Delta.",
};

export const aboutInviting = ({ directory }: SharedThread): string =>
  `People you invite can read the whole thread and write in it${directory ? ", and change the files of its shared folder" : ""}. An invitation expires after 14 days.`;

export function whyNoInviting({ role }: SharedThread, isRecording: boolean): string | undefined {
  if (role !== "owner") return "To add someone, ask the person who shared this thread.";
  return isRecording ? undefined : "You can invite people here while the chat is being shared.";
}

export const aboutRemoving = (url: string | null | undefined): Fact[] => [
  {
    icon: "user-minus",
    text: `Delta Bridge cannot remove anyone. Open the thread in Delta, and look there at who it is shared with${url ? ": " : "."}`,
    ...(url && { link: url }),
  },
  {
    icon: "circle-stop",
    text: "If Delta offers no way to remove them, stop sharing this chat, and share a new one with the others.",
  },
  {
    icon: "triangle-alert",
    text: "After a stop, people who were invited can still open this thread and read what is in it.",
    caution: true,
  },
];
