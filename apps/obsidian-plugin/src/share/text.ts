import type { Confinement } from "@delta-bridge/bojubot-adapter";
import type {
  FlaggedFile,
  Preflight,
  Problem,
  Repository,
  SharePreview,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { confinementFacts, quoted } from "../folders/text.ts";
import { count, list, type Fact } from "../ui/words.ts";
import type { Choices } from "./disclosure.ts";

export const WORK_ON_FOLDER = "Work on this folder with…";

export const WHOLE_VAULT = "The whole vault";

export const FOLDER_TO_SHARE = { placeholder: "Choose a folder to share", rootName: WHOLE_VAULT };

export const DAILY_NOTES = {
  offer: (folder: string): Fact => ({
    icon: "calendar",
    text: `Your daily notes are in ${quoted(folder)}. Keep that folder out of everything you share? A reply could still quote a note that the agent has read.`,
  }),
  accepted: (folder: string): Fact => ({
    icon: "lock",
    text: `${quoted(folder)} is now private, under Settings → Delta Bridge. A reply can still quote it, so look through the preview.`,
  }),
};

export const ABOUT_ADDRESS =
  "If teammates will use only Delta's web app, leave this empty. To get the files in their own Obsidian they may need it: create an empty repository that they can open, on GitHub for example, and paste its address here. Delta uses it to tell folders apart, and none of your files are put in it.";

export const aboutHistory = (url: string): string =>
  `This folder is a Git repository. With this on, teammates also get every earlier version that was pushed to ${inertLine(url)}.`;

const CHATS = {
  new: "A new BojuBot chat opens in this folder, without your memory file or open notes. Your current chat stays in BojuBot's list.",
  inside:
    "While it is shared, chats that work in this folder go without your memory file and open notes.",
  outside:
    "This chat is not kept to a folder. Its agent can reach all your notes, also those that stay here, and teammates' words could lead it to quote or change them.",
};

interface AboutFolder {
  name: string;
  isVault: boolean;
  /** Whether the chat is confined to the folder. No chat is when the whole vault is shared. */
  chat: keyof typeof CHATS;
  /** Missing until the preview is ready. */
  files: Preflight | null | undefined;
  confinement: Confinement | undefined;
}

function repositoryFacts(repository: Repository): Fact[] {
  if (repository.kind === "address") return [];
  return [
    repository.kind === "own"
      ? {
          icon: "history",
          text: "Teammates also get its earlier versions, as they were pushed with Git.",
          caution: true,
        }
      : {
          icon: "globe",
          text: "With no repository address, teammates get the files in Delta's web app. Joining with them in Obsidian may fail. You can add an address later.",
        },
  ];
}

/** What sharing a folder gives to others, and what it means for the chat. */
export function folderFacts({ name, isVault, chat, files, confinement }: AboutFolder): Fact[] {
  const what = isVault ? "The whole vault is" : `${quoted(name)}, and no other folder, is`;
  const ready = files?.kind === "ready" ? files : undefined;
  const facts: Fact[] = [
    {
      icon: "folder-sync",
      text: `${what} uploaded and kept in sync while this vault is open. People in the thread can read, change and delete its files. What they replace or delete here, you can restore for up to 30 days.`,
      caution: isVault,
    },
    ...(ready ? repositoryFacts(ready.repository) : []),
  ];
  if (ready && ready.people.length > 0) {
    const text = `This folder is or was also shared with ${list(ready.people.map(inertLine))}. Whoever gets it also gets its earlier versions in Delta.`;
    facts.push({ icon: "users", text, caution: true });
  }
  return [
    ...facts,
    { icon: "message-square-plus", text: CHATS[chat], caution: chat === "outside" },
    ...(confinement ? confinementFacts(confinement) : []),
  ];
}

/** Counts messages and tool calls, not records: one message or call can have many records. */
export function entriesSummary(entries: SharePreview["entries"]): string {
  const messages = new Set<string>();
  const tools = new Set<string>();
  for (const { update } of entries) {
    if ("messageId" in update) messages.add(update.messageId);
    if ("toolCallId" in update) tools.add(update.toolCallId);
  }
  const calls = tools.size > 0 ? ` and ${count(tools.size, "step")}` : "";
  return `${count(messages.size, "message")}${calls}`;
}

/** The preview's warnings about this particular share. */
export function cautionsOf({ cautions, files }: SharePreview): Fact[] {
  const warnings = files?.kind === "ready" ? files.warnings : [];
  const texts = new Set([...cautions, ...warnings.map(({ cause, cure }) => `${cause} ${cure}`)]);
  return [...texts].map((text) => ({ icon: "triangle-alert", text, caution: true }));
}

/** What the preview found that the user should see without unfolding anything. */
export function findingsOf({ masked }: SharePreview): Fact[] {
  const nameOf = (kind: string) => (kind === "custom pattern" ? "words that you hide" : kind);
  const kinds = masked.map(
    ({ kind, count }) => `${nameOf(kind)}\u00a0(${count.toLocaleString("en")})`,
  );
  return kinds.length > 0
    ? [{ icon: "eye-off", text: `Masked or kept back: ${list(kinds)}.` }]
    : [];
}

/** Whether the addresses could be read, and the files that were asked for can go as they are. */
export function canShare({ files }: SharePreview, choices: Choices): boolean {
  if (choices.invite.length === 0 && choices.inviteText.trim()) return false;
  if (choices.folder === undefined) return true;
  const allowed = new Set(choices.allowFlagged);
  return (
    files?.kind === "ready" &&
    files.flagged.every(({ path, isTracked }) => !isTracked || allowed.has(path))
  );
}

/**
 * Groups paths under their reasons. The smallest group is first, so that the many files of a config
 * folder do not bury it.
 */
export function flaggedRows(flagged: FlaggedFile[]): { text: string; isReason: boolean }[] {
  const byReason = new Map<string, string[]>(flagged.map(({ reason }) => [reason, []]));
  for (const { reason, path } of flagged) byReason.get(reason)?.push(path);
  return [...byReason]
    .sort(([, a], [, b]) => a.length - b.length)
    .flatMap((group) =>
      group.flat().map((text, index) => ({ text: inertLine(text), isReason: index === 0 })),
    );
}

export const FLAGGED = {
  held: (amount: number) =>
    `Held back: ${count(amount, "file")} that may be private. What is listed here stays on this computer, unless you release it later.`,
  tracked: (amount: number) =>
    `The Git history has ${count(amount, "file")} that may be private, and a history is shared whole. To keep these back, turn off “Share its Git history”.`,
  override: "Upload anyway, unmasked",
};

export const NO_LINK: Problem = {
  code: "no_link",
  cause: "Delta has not made this thread's link yet.",
  cure: "It comes once the thread is uploaded. Try again in a moment.",
};
