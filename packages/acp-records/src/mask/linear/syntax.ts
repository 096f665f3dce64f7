// Splits a pattern that `RegExp` has already accepted. It need not check anything, nor understand
// a class or an escape, since JavaScript judges those. A full parser adds 30 KB to the plugin.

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

const CLASS = /\[(?:\\[^]|[^\\\]])*\]/;
const OPENING = /\((?:\?(?:<?[=!]|<[^>]+>|[ims-]*:))?/;
const COUNT = /(?:[*+?]|\{\d+(?:,\d*)?\})\??/;
const ESCAPE = /\\(?:u[\dA-Fa-f]{4}|x[\dA-Fa-f]{2}|c[A-Za-z]|[0-3][0-7]{0,2}|[4-7][0-7]?|[^c])/;
const UNICODE_ESCAPE = /\\[pPu]\{[^}]+\}|\\u[Dd][89ABab]\w\w\\u[Dd][C-Fc-f]\w\w/;

export function parsePattern(pattern: RegExp): Choices {
  const references = referencesIn(pattern);
  const kinds = [CLASS, OPENING, COUNT, references, ...(pattern.unicode ? [UNICODE_ESCAPE] : [])];
  const token = [...kinds, ESCAPE, /[^]/].map(({ source }) => source).join("|");
  const tokens = pattern.source.match(new RegExp(token, pattern.unicode ? "gu" : "g"))?.values();

  /** Reads to the end of a group. `wrap` puts a source inside each `(?i:…)` that is around it. */
  function readChoices(wrap: (source: string) => string): Choices {
    let parts: Part[] = [];
    const choices = [parts];
    for (const token of tokens ?? []) {
      const last = parts.at(-1);
      if (token === ")") break;
      if (token === "|") choices.push((parts = []));
      else if (last && starts(token, COUNT)) parts.splice(-1, 1, repetitionOf(last, token));
      else if (starts(token, references)) parts.push({ kind: "reference", source: token });
      else if (/^\(\?[ims-]+:/.test(token))
        parts.push({ kind: "group", choices: readChoices((inner) => wrap(`${token}${inner})`)) });
      else if (token.startsWith("(")) parts.push(groupOf(token, readChoices(wrap)));
      else if (/^(\^|\$|\\[bB])$/.test(token)) parts.push({ kind: "edge", source: wrap(token) });
      else parts.push({ kind: "character", source: wrap(alone(token)) });
    }
    return choices;
  }
  return readChoices((source) => source);
}

const starts = (token: string, kind: RegExp) => token.search(kind) === 0;

/** `\2` and `\k<name>` refer to a group only if there is one. Otherwise they are characters. */
function referencesIn({ source, flags }: RegExp): RegExp {
  const match = new RegExp(`|${source}`, flags).exec("");
  const numbers = Array.from(match?.keys() ?? [], (number) => `${number}(?!\\d)`).slice(1);
  const names = match?.groups ? ["k<[^>]+>"] : [];
  return new RegExp(`\\\\(?:${["[]", ...numbers, ...names].join("|")})`);
}

/** In a group, a character cannot run together with the one that is put after it. */
const alone = (token: string) => `(?:${token === "\\" ? "\\\\" : token})`;

function groupOf(opening: string, choices: Choices): Part {
  if (!/^\(\?<?[=!]/.test(opening)) return { kind: "group", choices };
  return { kind: "look", choices, isBehind: opening.includes("<"), negate: opening.endsWith("!") };
}

function repetitionOf(part: Part, count: string): Repetition {
  const greedy = count.length === 1 || !count.endsWith("?");
  const range =
    { "*": "0,", "+": "1,", "?": "0,1" }[count.charAt(0)] ?? count.replace(/[{}?]/g, "");
  const [min = "", max = min] = range.split(",");
  return { kind: "repetition", part, min: Number(min), max: max ? Number(max) : Infinity, greedy };
}
