import type { AST } from "@eslint-community/regexpp";

/** A part of a pattern that matches exactly one character. */
export type Single = AST.Character | AST.CharacterClass | AST.CharacterSet;

export const isSingle = (node: AST.Node): node is Single =>
  node.type === "Character" || node.type === "CharacterClass" || node.type === "CharacterSet";

/** A source that means the same on its own as the part does inside its pattern. */
export function sourceOf(node: Single | AST.BoundaryAssertion): string {
  return withModifiers(node.type === "Character" ? escaped(node.value) : node.raw, node);
}

/** Wraps the source in each group such as `(?i:…)` that is around the node. */
function withModifiers(source: string, node: AST.Node | null): string {
  if (!node) return source;
  const modifiers = node.type === "Group" && node.modifiers;
  return withModifiers(modifiers ? `(?${modifiers.raw}:${source})` : source, node.parent);
}

function escaped(code: number): string {
  const hex = code.toString(16);
  return code > 0xffff ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
}

/**
 * The most steps that JavaScript's own engine can take from one place in a text, when what follows
 * the node takes `after`. Counting stops once it is over `limit`.
 */
export function worstSteps(node: AST.Node, limit: number, after = 0): number {
  if (after > limit) return after;
  if (node.type === "Alternative") {
    return node.elements.reduceRight((steps, part) => worstSteps(part, limit, steps), after);
  }
  if (node.type === "Quantifier") {
    let steps = after;
    for (let count = node.max; count > 0 && steps <= limit; count--) {
      steps = 1 + worstSteps(node.element, limit, steps) + (count > node.min ? after : 0);
    }
    return steps;
  }
  if (!("alternatives" in node)) return 1 + after;
  const sum = (next: number) =>
    node.alternatives.reduce((steps, choice) => steps + worstSteps(choice, limit, next), 0);
  return node.type === "Assertion" ? sum(1) + after : sum(after);
}

/** A source without repetition that finds something in every match: `@corp` for `\w+@corp`. */
export function requiredPart(choices: AST.Alternative[]): string {
  return choices.map(longestRequiredPart).join("|");
}

function longestRequiredPart({ elements }: AST.Alternative): string {
  let longest = "";
  let run = "";
  for (const element of elements) {
    run = isSingle(element) ? run + sourceOf(element) : "";
    const isGroup = element.type === "Group" || element.type === "CapturingGroup";
    const part = isGroup ? requiredPart(element.alternatives) : run;
    if (part.length > longest.length) longest = part;
  }
  return longest;
}
