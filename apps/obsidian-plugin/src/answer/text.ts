import type { Comment } from "@delta-bridge/delta-cli";
import type { KeptOutput, Problem, SessionState, SharedThread } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { count, shortName, type Fact } from "../ui/words.ts";

const EXCERPT_LENGTH = 200;

function excerpt(remote: string): string {
  const line = inertLine(remote);
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : line;
}

/**
 * Delta's CLI cannot write a comment, so a reply is a message that starts by quoting the comment.
 */
export function replyTo({ author, target, text }: Comment): string {
  const where = target?.kind === "file" ? ` on ${excerpt(target.path)}` : "";
  return `> ${shortName(author?.name)}${where}: ${excerpt(text)}\n\n`;
}

export const HANDING_OFF = "Handing off.";

const OPERATIONS = new Map([
  ["add", " (new)"],
  ["delete", " (deleted)"],
]);

/** A hand-off message. It ends with an empty bullet, for the user to type the next steps. */
export function handOffText(files: { path: string; operation: string }[]): string {
  const lines = files.map(
    ({ path, operation }) => `- ${inertLine(path)}${OPERATIONS.get(operation) ?? ""}`,
  );
  const changed = lines.length > 0 ? `Files changed:\n${lines.join("\n")}\n\n` : "";
  return `${HANDING_OFF}\n\n${changed}What comes next:\n- `;
}

/** Appends a paragraph to a draft, unless the draft already contains it. */
export function withParagraph(draft: string, paragraph: string): string {
  if (draft.includes(paragraph)) return draft;
  return draft.trim() ? `${draft.trimEnd()}\n\n${paragraph}` : paragraph;
}

export const HOW_TO_POST = "Enter posts. Shift+Enter starts a new line.";

/**
 * Tells the author that a post is delayed, or was masked or cut. Empty if none of that happened.
 */
export function postedNote({ kind }: SessionState, masked: string[]): string {
  const isHeld = kind === "offline" || kind === "stalled";
  const held = isHeld ? "Saved. It is posted once Delta takes messages again." : "";
  const cut = masked.length > 0 ? `${count(masked.length, "part")} masked or cut.` : "";
  return `${held} ${cut}`.trim();
}

export const commentLabel = ({ author }: Comment): string =>
  `Comment from ${shortName(author?.name)}`;

export const ATTACHED = "The comment goes with your next prompt. Type your question in the chat.";

export const CANNOT_ATTACH: Problem = {
  code: "cannot_attach",
  cause: "BojuBot did not take the comment as an attachment.",
  cure: "Open the chat in BojuBot, and paste the comment into your prompt.",
};

export const NO_NOTE: Problem = {
  code: "no_note",
  cause: "No note is open.",
  cure: "Open a note, and put the cursor where the message should go.",
};

export const notHere = (path: string): string =>
  `“${excerpt(path)}” is not among this chat's files on this computer.`;

export const LINES_CHANGED = "These lines have changed since the comment was made.";

/** Why an output cannot be posted. */
export const STAYS_HERE: Record<Exclude<KeptOutput["kind"], "ready">, string> = {
  private: "This output names something private, so it cannot be posted.",
  outside: "This file is outside the chat's folder, so it cannot be posted from here.",
  unknown: "The chat's history no longer has this output.",
};

export const ABOUT_OUTPUT: Fact[] = [
  {
    icon: "triangle-alert",
    text: "Read it first. A command or a search can show any file, private ones too, and not every secret can be recognised.",
    caution: true,
  },
  { icon: "users", text: "Everyone in the thread sees it, and it cannot be taken back." },
];

/** The facts for "Sent by mistake?". `ofEnding` has those about stopping or leaving the thread. */
export function aboutMistake(thread: SharedThread | null, ofEnding: Fact[]): Fact[] {
  const byOwner = {
    icon: "user-cog",
    text: "Only the thread's owner can stop sharing it, so tell them. Leaving hides nothing.",
  };
  return [
    {
      icon: "triangle-alert",
      text: "This message cannot be taken back, and others may have read it. If it held a password or a key, change that now.",
      caution: true,
    },
    ...(thread && thread.role !== "owner" ? [byOwner] : []),
    ...ofEnding,
    {
      icon: "mail",
      text: "Deleting the thread does not remove it from Delta's servers. To ask for that, write to privacy@zed.dev.",
    },
  ];
}
