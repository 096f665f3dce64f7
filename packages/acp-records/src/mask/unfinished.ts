import { unfinishedValueStart } from "./assignments.ts";
import { openKeyBlockStart } from "./key-blocks.ts";
import { unwrappedEnd } from "./wrapped.ts";
import { unfinishedYamlStart } from "./yaml.ts";

// An ordinary word or a short number. If a secret starts like this, it is only its public prefix.
const harmless = /^[("'*]*(?:(?!dapi.)[A-Z]?[a-z']{0,20}|\d{1,4})[.,;:!?)"'*]*$/;
const credentialAhead = /(?:\bBearer|authorization\\?["']? ?[:=][ \\"']*\w*)[ \t]+(?=\S*$)/i;

/** The start of a text that is still arriving, up to where it could yet turn into a secret. */
export function settledPart(text: string): string {
  const lineStart = text.lastIndexOf("\n") + 1;
  const unwrapped = unwrappedEnd(text, (word) => !harmless.test(word));
  const wrappedStart = Math.min(
    openKeyBlockStart(unwrapped.text) ?? Infinity,
    unfinishedStart(unwrapped.text),
  );
  const end = Math.min(
    openKeyBlockStart(text) ?? text.length,
    unfinishedYamlStart(text) ?? text.length,
    lineStart + unfinishedStart(text.slice(lineStart)),
    unwrapped.originOf(wrappedStart),
  );
  return text.slice(0, end);
}

function unfinishedStart(line: string): number {
  return Math.min(unfinishedValueStart(line) ?? line.length, unfinishedTokenStart(line));
}

function unfinishedTokenStart(text: string): number {
  const wordStart = runStart(text, /\S/);
  const word = text.slice(wordStart);
  const lead = text.slice(Math.max(wordStart - 64, 0), wordStart);
  if (word.includes(":") && !harmless.test(word)) return wordStart;
  if (credentialAhead.test(lead)) return wordStart;
  // Chinese and Japanese have no spaces, so there a token is the run of ASCII.
  const tokenStart = runStart(text, /[!-~]/);
  return harmless.test(text.slice(tokenStart)) ? text.length : tokenStart;
}

/** A loop, because a pattern that is anchored only at its end takes quadratic time. */
function runStart(text: string, character: RegExp): number {
  let start = text.length;
  while (start > 0 && character.test(text.charAt(start - 1))) start--;
  return start;
}
