import { UnsupportedPattern } from "./linear/automaton.ts";
import { finderOf, type Finder } from "./linear/finder.ts";
import { spansOf, type Span } from "./spans.ts";

// A settings field checks its text at every keystroke, so the oldest entries have to go.
const maxCompiled = 4096;
const compiled = new Map<string, Finder | SyntaxError>();

/** The user's own patterns. If one cannot be used, all text is masked: nothing says what it meant. */
export function patternSpans(text: string, sources: readonly string[]): Span[] {
  let finders: Finder[];
  try {
    finders = sources.map(compilePattern);
  } catch {
    return spansOf(text, /^[^]+/dg, "invalid pattern");
  }
  return finders
    .flatMap((find) => find(text))
    .filter(({ start, end }) => end > start)
    .map(({ start, end }) => ({ start, end, kind: "custom pattern" }));
}

/** Compiles each pattern once. Throws a `SyntaxError` that says why one cannot be used. */
export function compilePattern(given: string): Finder {
  const result = compiled.get(given) ?? compile(given);
  compiled.set(given, result);
  if (compiled.size > maxCompiled) compiled.delete(compiled.keys().next().value ?? given);
  if (result instanceof SyntaxError) throw result;
  return result;
}

function compile(given: string): Finder | SyntaxError {
  const refusal = (why: string, cause?: unknown) =>
    new SyntaxError(`The pattern "${given}" ${why}.`, { cause });
  const [, source = given, flags = ""] = /^\/(.+)\/([gimsu]*)$/.exec(given) ?? [];

  let find: Finder;
  try {
    // Unicode mode refuses harmless escapes such as `\-`, so it is on only where it is needed.
    const unicode = /\\[pPu]\{/.test(source) ? "u" : "";
    find = finderOf(new RegExp(source, [...new Set(`gm${flags}${unicode}`)].join("")));
  } catch (cause) {
    if (cause instanceof UnsupportedPattern) return refusal(cause.message);
    const reason = String(cause).split(": ").at(-1) ?? "";
    return refusal(`is not a regular expression: ${reason.toLowerCase()}`, cause);
  }
  const matches = ["", ` a1 ${source}`].flatMap(find);
  return matches.some(({ start, end }) => start === end) ? refusal("can match empty text") : find;
}
