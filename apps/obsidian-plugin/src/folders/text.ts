import type { Confinement } from "@delta-bridge/bojubot-adapter";
import type {
  ChangedFile,
  FilesState,
  HeldFile,
  Leaving,
  Problem,
  SharedFolder,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { count, list, type Fact, type Question } from "../ui/words.ts";

const PATHS_QUOTED = 200;

export const quoted = (name: string): string => `“${inertLine(name)}”`;

export const heldOf = (files: FilesState): HeldFile[] => (files.kind === "none" ? [] : files.held);

/**
 * The held files that the user can approve. The others wait for something else, such as a download.
 */
export const waitingOf = (files: FilesState): HeldFile[] =>
  heldOf(files).filter(({ ticket }) => ticket !== undefined);

export const heldLabel = (amount: number): string => `${count(amount, "file")} held back`;

/**
 * A folder's state in a few words. It never says "up to date": Delta cannot tell whether a
 * teammate's latest change has arrived.
 */
export function markOf(files: FilesState) {
  const waiting = waitingOf(files).length;
  const mark = (icon: string, text: string, tone = "quiet") => ({ icon, text, tone });
  if ("problem" in files) return mark("triangle-alert", "Shared, but not syncing", "warning");
  if (files.kind === "starting") return mark("users", "Shared, starting to sync");
  if (files.kind !== "syncing") return mark("pause", "Shared, paused");
  return waiting > 0
    ? mark("shield-alert", `Shared, ${heldLabel(waiting)}`, "warning")
    : mark("users", "Shared and syncing", "live");
}

export type Standing = { fact: Fact } | { problem: Problem; isAsking: boolean };

/** What goes above the lists of a folder's files. */
export function standingOf({ state, changes }: Pick<SharedFolder, "state" | "changes">): Standing {
  if ("problem" in state)
    return { problem: state.problem, isAsking: state.kind === "needs_approval" };
  const { icon, text } = markOf(state.kind === "none" ? state : { ...state, held: [] });
  const isEmpty = changes.length === 0 && heldOf(state).length === 0;
  return { fact: { icon, text: isEmpty ? `${text}. There is nothing to review.` : `${text}.` } };
}

const CHANGES = { added: "new", changed: "edited", deleted: "deleted", conflict: "conflict" };

/**
 * Leaves out the teammate's copy of a conflicted file, which the conflict's row already covers. The
 * copy gets a row once it is edited or deleted.
 */
export function worthListing(changes: readonly ChangedFile[]): ChangedFile[] {
  const copies = new Set(changes.map(({ copy }) => copy));
  return changes.filter(({ path, kind }) => kind !== "added" || !copies.has(path));
}

export type ChangeAction = "open" | "open-copy" | "compare" | "restore";

/** One row of the list of changes, with the buttons that apply to it. */
export function changeEntry({ kind, from, versionId, copy }: ChangedFile) {
  const actions: [ChangeAction, string][] = kind === "deleted" ? [] : [["open", "Open"]];
  if (copy !== undefined) actions.push(["open-copy", "Open theirs"], ["compare", "Compare"]);
  else if (versionId !== undefined) {
    actions.push(["compare", "Compare"]);
    actions.push(["restore", from === "thread" ? "Restore mine" : "Restore earlier"]);
  }
  const where = from === "thread" ? "From the thread" : "On this computer";
  const about = kind === "conflict" ? "Both versions are kept" : where;
  return { status: CHANGES[kind], about, actions };
}

export type HeldAction = "view" | "release" | "put-back" | "keep-out";

/** Groups deletions that are held for the same reason, so that one click decides them all. */
export function groupHeld(held: readonly HeldFile[]): [HeldFile, ...HeldFile[]][] {
  const groups = new Map<string, [HeldFile, ...HeldFile[]]>();
  for (const file of held) {
    const isInBulk = file.change === "delete" && file.ticket !== undefined;
    const key = JSON.stringify([file.direction, isInBulk ? [file.reason] : file.path]);
    const group = groups.get(key);
    if (group) group.push(file);
    else groups.set(key, [file]);
  }
  return [...groups.values()];
}

export const whyHeld = ([{ reason, codes }, ...others]: [HeldFile, ...HeldFile[]]): string =>
  others.length > 0 && codes.includes("many_deletions")
    ? "So many were deleted at once that it may be a mistake."
    : reason;

export function heldEntry({ direction, change, ticket }: HeldFile) {
  const isIncoming = direction === "in";
  const entry = (status: string, ...actions: [HeldAction, string][]) => ({ status, actions });
  const keepOut: [HeldAction, string] = ["keep-out", "Never sync"];
  if (ticket === undefined) return entry("cannot sync", keepOut);
  if (change === "delete") {
    return isIncoming
      ? entry("deleted in the thread", ["put-back", "Keep mine"], ["release", "Delete here too"])
      : entry("deleted here", ["put-back", "Bring back"], ["release", "Delete for everyone"]);
  }
  return isIncoming
    ? entry("not accepted", ["view", "View"], ["release", "Accept"], keepOut)
    : entry("not sent", ["release", "Share anyway"], keepOut);
}

export function heldNews(name: string, files: readonly HeldFile[]): string {
  const [first] = files;
  return files.length === 1 && first
    ? `${quoted(first.path)} in ${quoted(name)} is held back. ${inertLine(first.reason)}`
    : `${count(files.length, "file")} in ${quoted(name)} are held back until you decide.`;
}

export const renamedNews = (to: string): string =>
  `The shared folder is now ${quoted(to)}. BojuBot cannot move a chat, so a chat that worked in this folder takes no prompts until the folder has its old name again.`;

export const restoredNews = (path: string): string =>
  `Restored ${quoted(path)}. Anything that it replaced is under “Earlier versions…”.`;

export const VERSIONS_KEPT =
  "Versions that syncing replaced or deleted are kept on this computer for 30 days, up to 1 GB. While the folder syncs, a restored file goes to the thread like any other edit.";

function listLeaving({ files, deleting }: Leaving): string {
  const lines = [
    ...deleting.map((path) => `${inertLine(path)} (deleted)`),
    ...files.map(({ path }) => inertLine(path)),
  ];
  const more = lines.length - PATHS_QUOTED;
  return [...lines.slice(0, PATHS_QUOTED), ...(more > 0 ? [`and ${more} more`] : [])].join("\n");
}

function leavingFacts({ files, deleting, flagged }: Leaving): Fact[] {
  const effects = [
    ...(files.length > 0 ? [`sends ${count(files.length, "new or changed file")}`] : []),
    ...(deleting.length > 0 ? [`deletes ${count(deleting.length, "file")} for everyone`] : []),
  ];
  const facts: Fact[] = [
    effects.length > 0
      ? { icon: "folder-up", text: `This ${list(effects)}, listed below.`, caution: true }
      : { icon: "folder-up", text: "No change to the folder is waiting to be sent." },
    { icon: "folder-down", text: "Teammates' changes arrive again. What they replace is kept." },
  ];
  if (flagged.length > 0)
    facts.push({
      icon: "shield-alert",
      text: `Still held back: ${count(flagged.length, "file")}.`,
    });
  return facts;
}

/** `leaving` is missing for a chat that has no folder. */
export const aboutResuming = (leaving?: Leaving): Question => ({
  heading: "Resume sharing?",
  facts: [
    {
      icon: "play",
      text: "New messages go to the thread again. What was said during the pause is not sent.",
    },
    ...(leaving ? leavingFacts(leaving) : []),
  ],
  quoted: leaving ? listLeaving(leaving) : "",
  yes: "Resume sharing",
  no: "Cancel",
});

export const aboutContinuing = (cause: string, leaving: Leaving): Question => ({
  heading: "Continue syncing?",
  facts: [{ icon: "triangle-alert", text: cause, caution: true }, ...leavingFacts(leaving)],
  quoted: listLeaving(leaving),
  yes: "Continue syncing",
  no: "Not now",
});

/**
 * Warnings about the parts of the vault that a chat can still reach while teammates can steer it.
 */
export function confinementFacts({ actions, parentFiles }: Confinement): Fact[] {
  const loaded = parentFiles.filter(({ isKeptOut }) => !isKeptOut).map(({ path }) => quoted(path));
  const texts = [
    loaded.length > 0 &&
      `The agent still reads your vault's ${list(loaded)}, which cannot be kept from it here. Its replies may repeat what is in there.`,
    !actions &&
      "With this version of BojuBot, the agent can still search, rename and delete notes anywhere in your vault, and run Obsidian's commands. A teammate's words could lead it to.",
  ];
  return texts.flatMap((text) => (text ? [{ icon: "triangle-alert", text, caution: true }] : []));
}
