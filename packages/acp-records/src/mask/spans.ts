export interface Range {
  start: number;
  end: number;
}

/** Where a secret is in a text. */
export interface Span extends Range {
  /** A short label, which never quotes the secret. */
  kind: string;
}

/** The pattern needs the flags `dg`. If it has a group, that alone is the secret. */
export function spansOf(
  text: string,
  pattern: RegExp,
  kind: string,
  isSecret: (value: string) => boolean = () => true,
): Span[] {
  // `matchAll` copies the pattern, which costs more than searching a short text.
  if (text.search(pattern) === -1) return [];
  const spans: Span[] = [];
  for (const match of text.matchAll(pattern)) {
    const [start = 0, end = 0] = match.indices?.at(-1) ?? [];
    if (isSecret(text.slice(start, end))) spans.push({ start, end, kind });
  }
  return spans;
}

/** In order and without overlaps. Of two that start together, the first given names the kind. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else result.push({ ...span });
  }
  return result;
}

export const maskOf = (kind: string): string => `[masked: ${kind}]`;

/** Takes merged spans. Every line stays a line, so that a patch keeps its shape. */
export function withMasks(text: string, spans: Span[]): string {
  let result = "";
  let position = 0;
  for (const { start, end, kind } of spans) {
    const furtherLines = text.slice(start, end).split("\n").length - 1;
    result += text.slice(position, start) + maskOf(kind) + "\n[masked]".repeat(furtherLines);
    position = end;
  }
  return result + text.slice(position);
}
