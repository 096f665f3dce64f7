import type { Span } from "./spans.ts";

const fence = /-{4,5} ?(BEGIN|END) ?[A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
// A key's lines may stand behind a line number, a file name, a diff's sign or a quote.
const keyData = /[A-Za-z\d+/]{20}/;
const shortLastLine = /(?:^\s*\d*|[\t:→>|"'+-]) *[A-Za-z\d+/=]+[\s\\n"',+…]*$/;
const armorHeader = /\b(?:Proc-Type|DEK-Info|Version|Comment): |^[^A-Za-z]*$/;
const maxBlockChars = 32_768;
const maxLineChars = 256;

/** Private keys, whole or with either end missing. Text that only mentions a fence stays. */
export function keyBlockSpans(text: string): Span[] {
  const fences = fencesIn(text);
  return fences.flatMap(({ opens, start, end }, index): Span[] => {
    const [previous, next] = [fences[index - 1], fences[index + 1]];
    const kind = "private key";
    if (!opens) {
      const length = keyLength(
        text
          .slice(previous?.end ?? 0, start)
          .split("\n")
          .reverse(),
        2,
      );
      return length > 0 ? [{ start: start - length, end, kind }] : [];
    }
    const body = text.slice(end, next?.start);
    if (next && !next.opens && body.length <= maxBlockChars && keyData.test(body)) {
      return [{ start, end: next.end, kind }];
    }
    const length = keyLength(body.split("\n"), 1) || (/^\s*\S{1,20}$/.exec(body)?.[0].length ?? 0);
    return /\w/.test(body.slice(0, length)) ? [{ start, end: end + length, kind }] : [];
  });
}

/** Where a key starts that has not ended yet. */
export function openKeyBlockStart(text: string): number | undefined {
  const last = fencesIn(text).at(-1);
  if (!last?.opens) return undefined;
  const isMention = /^[`'"]?[.,]? [A-Z]?[a-z]{1,12} /.test(text.slice(last.end, last.end + 20));
  return isMention ? undefined : last.start;
}

function fencesIn(text: string) {
  if (!text.includes("PRIVATE KEY")) return [];
  return Array.from(text.matchAll(fence), ({ 0: match, 1: word, index }) => ({
    opens: word === "BEGIN",
    start: index,
    end: index + match.length,
  }));
}

/** How many characters of these lines, read away from a fence, belong to the key. */
function keyLength(lines: string[], linesBeforeData: number): number {
  let length = 0;
  let read = 0;
  for (const [index, line] of lines.entries()) {
    read += line.length + (index > 0 ? 1 : 0);
    if (keyData.test(line)) length = read;
    else if (length > 0) return isShortLastLine(line) ? read : length;
    else if (index >= linesBeforeData && !armorHeader.test(line)) break;
  }
  return length;
}

const isShortLastLine = (line: string) =>
  line.length <= maxLineChars && shortLastLine.test(line.slice(-32));
