import type { FlaggedFile, SharePreview } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import type { Choices } from "./disclosure.ts";
import { count, list, type Fact } from "./words.ts";

const UNITS = ["B", "KB", "MB", "GB"];

export function size(bytes: number): string {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log10(bytes || 1) / 3));
  const amount = (bytes / 1000 ** power).toLocaleString("en", { maximumFractionDigits: 1 });
  return `${amount} ${UNITS[power]}`;
}

/** Counts what a person thinks of as the chat's content, and not each record about it. */
export function entriesSummary(entries: SharePreview["entries"]): string {
  const messages = new Set<string>();
  const tools = new Set<string>();
  for (const { update } of entries) {
    if ("messageId" in update) messages.add(update.messageId);
    if ("toolCallId" in update) tools.add(update.toolCallId);
  }
  const calls = tools.size > 0 ? ` and ${count(tools.size, "tool call")}` : "";
  return `${count(messages.size, "message")}${calls}`;
}

export const cautionOf = (text: string): Fact => ({ icon: "triangle-alert", text, caution: true });

/** What the preview found that the user should see without unfolding anything. */
export function findingsOf({ masked, files }: SharePreview, choices: Choices): Fact[] {
  const facts: Fact[] = [];
  if (masked.length > 0) {
    const kinds = masked.map(({ kind, count }) => `${kind}\u00a0(${count.toLocaleString("en")})`);
    facts.push({ icon: "eye-off", text: `Masked or kept back: ${list(kinds)}.` });
  }
  if (files?.kind !== "ready") return facts;
  const cautions = files.warnings.map(({ cause, cure }) => `${cause} ${cure}`);
  if (!choices.files && files.flagged.length > 0) {
    cautions.push(`This folder has ${count(files.flagged.length, "file")} flagged as private.`);
  }
  return [...facts, ...cautions.map(cautionOf)];
}

/** Whether the addresses could be read, and the files that were asked for can go as they are. */
export function canShare({ files }: SharePreview, choices: Choices): boolean {
  if (choices.invite.length === 0 && choices.inviteText.trim()) return false;
  if (!choices.files) return true;
  const allowed = new Set(choices.allowFlagged);
  return files?.kind === "ready" && files.flagged.every(({ path }) => allowed.has(path));
}

/** Each reason once, above its paths. The rarest is first, so that a config folder hides nothing. */
export function flaggedRows(flagged: FlaggedFile[]): { text: string; isReason: boolean }[] {
  const byReason = new Map<string, string[]>(flagged.map(({ reason }) => [reason, []]));
  for (const { reason, path } of flagged) byReason.get(reason)?.push(path);
  return [...byReason]
    .sort(([, a], [, b]) => a.length - b.length)
    .flatMap((group) =>
      group.flat().map((text, index) => ({ text: inertLine(text), isReason: index === 0 })),
    );
}

export const MAY_HAVE_GONE =
  "A file that appeared while the sync was running may have been uploaded already. If it holds a key, replace that key.";

export const FLAGGED = {
  untracked: (amount: number) =>
    `${count(amount, "file")} may be private. An excluded file stays where it is, and Git ignores it on this computer.`,
  tracked: (amount: number) =>
    `Git tracks ${count(amount, "file")} that may be private, and a tracked file cannot be excluded. To keep one out, remove it from the repository and its history.`,
  override: "Upload anyway, unmasked",
};
