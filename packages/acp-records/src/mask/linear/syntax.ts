import regjsparser, { type RootNode } from "regjsparser";

/** One part of a pattern. A `source` means the same on its own as the part does in its place. */
export type Part =
  | { kind: "character" | "edge" | "reference"; source: string }
  | { kind: "group"; choices: Choices }
  | { kind: "look"; choices: Choices; isBehind: boolean; negate: boolean }
  | Repetition;

export interface Repetition {
  kind: "repetition";
  part: Part;
  min: number;
  max: number;
  greedy: boolean;
}

/** What `|` separates, each as its parts in order. */
export type Choices = Part[][];

const FEATURES = {
  lookbehind: true,
  namedGroups: true,
  unicodePropertyEscape: true,
  modifiers: true,
} as const;

type Node = RootNode<typeof FEATURES>;
/** Puts a source inside each group such as `(?i:…)` that is around it. */
type Wrap = (source: string) => string;

export function parsePattern({ source, flags }: RegExp): Choices {
  return choicesOf([regjsparser.parse(source, flags, FEATURES)], (inner) => inner);
}

function choicesOf(nodes: Node[], wrap: Wrap): Choices {
  const [first] = nodes;
  if (first?.type === "disjunction") return first.body.flatMap((node) => choicesOf([node], wrap));
  const parts = first?.type === "alternative" ? first.body : nodes;
  return [parts.map((node) => partOf(node, wrap))];
}

function partOf(node: Node, wrap: Wrap): Part {
  switch (node.type) {
    case "value":
      return { kind: "character", source: wrap(escaped(node.codePoint)) };
    case "anchor":
      return { kind: "edge", source: wrap(node.raw) };
    case "reference":
      return { kind: "reference", source: node.raw };
    case "quantifier": {
      const { body, min, max = Infinity, greedy } = node;
      return { kind: "repetition", part: partOf(body[0], wrap), min, max, greedy };
    }
    case "group":
      return groupOf(node, wrap);
    default:
      return { kind: "character", source: wrap(node.raw) };
  }
}

function groupOf({ raw, body }: Extract<Node, { type: "group" }>, wrap: Wrap): Part {
  const look = /^\(\?(<?)([=!])/.exec(raw);
  const modifiers = /^\(\?[ims-]+:/.exec(raw)?.[0];
  const choices = choicesOf(body, modifiers ? (inner) => wrap(`${modifiers}${inner})`) : wrap);
  return look
    ? { kind: "look", choices, isBehind: look[1] === "<", negate: look[2] === "!" }
    : { kind: "group", choices };
}

function escaped(code: number): string {
  const hex = code.toString(16);
  return code > 0xffff ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
}
