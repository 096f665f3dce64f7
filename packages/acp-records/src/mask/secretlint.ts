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

/**
 * For each rule, something that all of its matches contain. Starting a rule costs far more than
 * looking for this. A rule that is not listed always runs. Check the list when the preset is updated.
 */
const clues: Record<string, string> = {
  aws: "A3T|A(?:KI|GP|ID|RO|IP|NP|NV|SI)A|secret_?access",
  npm: "npm_",
  slack: String.raw`xox[a-z]-|xapp-|hooks\.slack`,
  openai: "T3BlbkFJ",
  anthropic: "sk-ant-",
  groq: "gsk_",
  huggingface: "hf_",
  linear: "lin_api_",
  notion: "ntn_",
  sendgrid: String.raw`SG\.`,
  shopify: "shp(?:pa|ca|at|ss)_",
  stripe: "k_(?:live|test)_",
  github: "gh[pousr]_|github_pat_",
  gitlab: "glpat-",
  grafana: "glc_|glsa_",
  "1password": "ops_ey",
  "hashicorp-vault": String.raw`hv[sbr]\.`,
  vercel: "vc[piark]_",
  databricks: "dapi",
  docker: "dckr_pat_",
  figma: "figd_",
  cloudflare: "cf(?:k|ut|at)_",
  tailscale: "tskey-",
};

const scanners = (rules as unknown as Scanner[])
  .map((rule) => ({ rule, name: rule.meta.id.replace("@secretlint/secretlint-rule-", "") }))
  .filter(({ name }) => !skipped.has(name))
  .map((scanner) => ({ ...scanner, clue: new RegExp(clues[scanner.name] ?? "", "i") }));
const anyClue = new RegExp(scanners.map(({ clue }) => clue.source).join("|"), "i");

/** What secretlint's rules find. */
export function secretlintSpans(content: string): Span[] {
  if (!anyClue.test(content)) return [];
  return runRules(
    content,
    scanners.filter(({ clue }) => clue.test(content)),
  );
}

/**
 * Runs the rules without secretlint's engine, which keeps profiler entries for every call, takes
 * quadratic time over its results, and writes the secret into each message.
 */
export function runRules(content: string, chosen = scanners): Span[] {
  const spans: Span[] = [];
  for (const { rule, name } of chosen) {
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
