import { previewText, type SharePreview } from "@delta-bridge/session";
import { describeSends, inertLine } from "@delta-bridge/session/render";
import { describeFolder, everyPath } from "../files/preflight.ts";
import { count } from "../output.ts";
import { column, list } from "../words.ts";

const indent = (text: string) => text.replace(/^(?=.)/gm, "  ");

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
    ...describeFolder(preview.files),
    "",
    ...preview.notices,
  ];
}

/** Every record and every file, in full. */
export function* details({ entries, files }: SharePreview): Generator<string> {
  for (const { heading, body } of entries.map(previewText)) yield `${heading}\n${indent(body)}\n`;
  yield* everyPath(files);
}
