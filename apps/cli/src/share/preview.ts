import { previewText, type Preflight, type SharePreview } from "@delta-bridge/session";
import { describeSends, inertLine } from "@delta-bridge/session/render";
import { count } from "../output.ts";

const list = (items: string[]) => new Intl.ListFormat("en").format(items.map(inertLine));
const indent = (text: string) => text.replace(/^(?=.)/gm, "  ");

const column = (label: string, lines: string[]) =>
  lines.map((line, index) => (index === 0 ? label : "").padEnd(8) + line);
const size = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

function describeAudience(
  { visibility, invited, organization }: SharePreview["audience"],
  isRepeat: boolean,
) {
  const people = [
    visibility === "organization" ? `everyone in ${organization.name}` : "you",
    ...invited,
  ];
  if (isRepeat) people.push("anyone who has been given access in Delta");
  return people.length === 1 && visibility === "private" ? "only you" : list(people);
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
    `What:   ${count(preview.entries.length, isRepeat ? "new record" : "record")}`,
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
