import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Span } from "./spans.ts";

/** The part of secretlint's interface for rules that its text scanners use. */
interface Scanner {
  meta: { id: string };
  create(
    context: {
      createTranslator(): (messageId: string) => string;
      report(found: { message: string; range: readonly [number, number] }): void;
    },
    options: object,
  ): { file(source: { content: string; filePath: string; ext: string }): unknown };
}

const skipped = new Set([
  // It would let a comment in the text switch masking off.
  "filter-comments",
  // It looks only at key files on disk.
  "gcp",
  // Our own rules find more of these, and mask a URL's password without the rest of the URL.
  ...["privatekey", "basicauth", "database-connection-string"],
]);

const scanners = (rules as unknown as Scanner[])
  .map((rule) => ({ rule, name: rule.meta.id.replace("@secretlint/secretlint-rule-", "") }))
  .filter(({ name }) => !skipped.has(name));

/**
 * Runs the rules without secretlint's engine, which keeps profiler entries for every call, takes
 * quadratic time over its results, and writes the secret into each message.
 */
export function secretlintSpans(content: string): Span[] {
  const spans: Span[] = [];
  for (const { rule, name } of scanners) {
    const scanner = rule.create(
      {
        createTranslator: () => (messageId) => messageId,
        report({ message, range: [start, end] }) {
          if (message !== "AWSAccountID") spans.push({ start, end, kind: `${name} credential` });
        },
      },
      { enableIDScanRule: true },
    );
    scanner.file({ content, filePath: "", ext: "" });
  }
  return spans.map((span) => ({ ...span, end: tokenEnd(content, span.end) }));
}

/** The range that is reported for an AWS key stops short of its end. */
function tokenEnd(text: string, from: number): number {
  return from + (/^[\w+/=-]*/.exec(text.slice(from, from + 128))?.[0].length ?? 0);
}
