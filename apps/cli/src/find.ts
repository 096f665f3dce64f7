import { findThreads, openInDelta, type FoundThread } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { note, print, printJson, styled, type Text } from "./output.ts";

export interface SearchFlags extends CommonOptions {
  limit?: number;
}

function describe({ title, reference, isUploaded, isArchived }: FoundThread): Text[] {
  const marks = [!isUploaded && "not uploaded", isArchived && "archived"].filter(Boolean);
  return [
    styled("bold", inertLine(title ?? "") || "Untitled thread"),
    `  ${inertLine(reference)}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`,
  ];
}

/** Puts back the quotes that the shell removed from a phrase. */
const requoted = (term: string) => (/^[^"]*\s[^"]*$/.test(term) ? `"${term}"` : term);

export async function search(terms: string[], flags: SearchFlags, signal: AbortSignal) {
  const { delta } = await openEnvironment(flags);
  const query = terms.map(requoted).join(" ");
  const found = await findThreads(query, { delta, limit: flags.limit, signal });
  if (flags.json) printJson(found);
  else if (found.threads.length > 0) print(...found.threads.flatMap(describe));
  else note(`Delta has no ${terms.length > 0 ? "matching " : ""}threads on this computer.`);
  if (found.isCut && !flags.json) note("There may be more. Add a word, or raise --limit.");
}

export async function open(thread: string, flags: CommonOptions, signal: AbortSignal) {
  const { delta } = await openEnvironment(flags);
  const { link } = await openInDelta(thread, { delta, signal });
  if (flags.json) printJson({ link });
  else if (flags.emulator) print(`The emulator has no app. Delta would open ${inertLine(link)}`);
  else print(`Asked Delta to open ${inertLine(link)}`);
}
