import { spansOf, type Span } from "./spans.ts";

/** The user's own patterns. If one cannot be used, all text is masked: nothing says what it meant. */
export function patternSpans(text: string, sources: readonly string[]): Span[] {
  let patterns: RegExp[];
  try {
    patterns = sources.map(compilePattern);
  } catch {
    return spansOf(text, /^[^]+/dg, "invalid pattern");
  }
  return patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({
      start: index,
      end: index + match.length,
      kind: "custom pattern",
    })).filter(({ start, end }) => end > start),
  );
}

export function compilePattern(given: string): RegExp {
  const refusal = (why: string, cause?: unknown) =>
    new SyntaxError(`The pattern "${given}" ${why}.`, { cause });
  const [, source = given, flags = ""] = /^\/(.+)\/([gimsu]*)$/.exec(given) ?? [];

  let pattern: RegExp;
  try {
    // Unicode mode refuses harmless escapes such as `\-`, so it is on only where it is needed.
    const unicode = /\\[pPu]\{/.test(source) ? "u" : "";
    pattern = new RegExp(source, [...new Set(`gm${flags}${unicode}`)].join(""));
  } catch (cause) {
    const reason = String(cause).split(": ").at(-1) ?? "";
    throw refusal(`is not a regular expression: ${reason.toLowerCase()}`, cause);
  }
  if (repeatsAChoice(source)) {
    throw refusal(
      "repeats a group that holds a repetition or a choice, which can take hours to match. " +
        "Use a character class, such as [\\w.]+",
    );
  }
  const matches = ["", ` a1 ${source}`].flatMap((sample) => [...sample.matchAll(pattern)]);
  if (matches.some(([match]) => match === "")) throw refusal("can match empty text");
  return pattern;
}

/** The shape of `(a+)+` and `(a|ab)*`, whose time can double with each character. */
function repeatsAChoice(source: string): boolean {
  let shape = source
    .replaceAll(/\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]/g, "x")
    .replaceAll("(?", "(")
    .replaceAll(/\{\d+,\}|\{(?:\d+,)?\d{2,}\}(?<=\)\{[\d,]+\})|\*/g, "+")
    .replaceAll(/\{\d+,\d+\}/g, "?");
  const innermost = /\(([^()]*)\)(\+?)/;
  for (let group = innermost.exec(shape); group; group = innermost.exec(shape)) {
    const hasChoice = /[+?|]/.test(group[1] ?? "");
    if (hasChoice && group[2]) return true;
    shape = shape.replace(innermost, hasChoice ? "x?" : "x$2");
  }
  return false;
}
