import type { Privacy } from "../privacy.ts";
import { assignmentSpans } from "./assignments.ts";
import { keyBlockSpans } from "./key-blocks.ts";
import { patternSpans } from "./patterns.ts";
import { merged, withMasks, type Span } from "./spans.ts";
import { tokenSpans } from "./tokens.ts";
import { wrappedSpans } from "./wrapped.ts";
import { yamlSpans } from "./yaml.ts";

/** Every secret in a text, in order. Takes time in proportion to its length. */
export function secretSpans(text: string, patterns: readonly string[] = []): Span[] {
  // A tool's input can have thousands of values that are too short for any built-in rule.
  if (text.length < 8) return merged(patternSpans(text, patterns));
  const find = (part: string) => [
    ...keyBlockSpans(part),
    ...tokenSpans(part),
    ...assignmentSpans(part),
    ...patternSpans(part, patterns),
  ];
  return merged([...find(text), ...yamlSpans(text), ...wrappedSpans(text, find)]);
}

/** The text with a marker in place of each secret and each match of the user's patterns. */
export function maskText(text: string, privacy: Privacy = {}): Promise<string> {
  return Promise.resolve(withMasks(text, secretSpans(text, privacy.patterns)));
}

/** The kind of each thing that `maskText` would mask. */
export function findSecrets(text: string, privacy: Privacy = {}): Promise<string[]> {
  return Promise.resolve(secretSpans(text, privacy.patterns).map(({ kind }) => kind));
}
