import { previewText, type Preflight, type SharePreview } from "@delta-bridge/session";
import { describeSends, inertLine } from "@delta-bridge/session/render";
import { count } from "../output.ts";

const list = (items: string[]) => new Intl.ListFormat("en").format(items.map(inertLine));
const indent = (text: string) => text.replace(/^(?=.)/gm, "  ");

const column = (label: string, lines: string[]) =>
  lines.map((line, index) => (index === 0 ? label : "").padEnd(8) + line);
const size = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export const ANYONE = "anyone who has the link and is signed in to Delta";

function describeAudience(
  { visibility, invited, organization }: SharePreview["audience"],
  isRepeat: boolean,
) {
  if (visibility === "unlisted") return ANYONE;
  const people = [
    visibility === "organization" ? `everyone in ${organization.name}` : "you",
    ...invited,
  ];
  if (isRepeat) people.push("anyone who has been given access in Delta");
  const isAlone = people.length === 1 && visibility === "private";
  return isAlone ? "you (a private thread, with nobody invited)" : list(people);
}

/** Counts as the result of a share does, which leaves the title out. */
function describeRecords({ entries }: SharePreview, isRepeat: boolean) {
  const records = entries.filter(({ update }) => update.sessionUpdate !== "session_info_update");
  const title = records.length < entries.length ? " and the title" : "";
  return count(records.length, isRepeat ? "new record" : "record") + title;
}

function describeFiles(found: Preflight | null): string[] {
  if (!found) return ["Files:  none"];
  if (found.kind === "unavailable") return [`Files:  ${found.problem.cause} ${found.problem.cure}`];
  return [
    `Files:  ${count(found.files.length, "file")}, ${size(found.bytes)}, in ${inertLine(found.directory)}`,
    ...found.flagged.map(({ path, reason, isTracked }) =>
      inertLine(`Flagged: ${path} (${reason}; ${isTracked ? "tracked" : "untracked"})`),
    ),
    ...found.warnings.map(({ cause, cure }) => inertLine(`Warning: ${cause} ${cure}`)),
  ];
}

/** Who will see what, on one screen. */
export function summarize(chat: string, preview: SharePreview, isRepeat: boolean): string[] {
  const masked = preview.masked.map(({ kind, count }) => `${kind} (${count})`);
  const { sent, kept } = describeSends(preview.sends);
  return [
    `Chat:   ${inertLine(chat)}`,
    `What:   ${describeRecords(preview, isRepeat)}`,
    ...column("Sends:", sent),
    ...column("Keeps:", kept),
    `Hidden: ${masked.length > 0 ? list(masked) : "nothing"}`,
    `Who:    ${describeAudience(preview.audience, isRepeat)}`,
    ...describeFiles(preview.files),
    "",
    ...preview.notices,
  ];
}

/** Every record and every file, in full. */
export function* details({ entries, files }: SharePreview): Generator<string> {
  for (const { heading, body } of entries.map(previewText)) yield `${heading}\n${indent(body)}\n`;
  if (files?.kind !== "ready") return;
  for (const { path, bytes } of files.files) yield `${size(bytes).padStart(9)}  ${inertLine(path)}`;
  yield "";
}
