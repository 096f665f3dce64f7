import { fencedBlocks } from "./fences.ts";

/** One kind of thing that Obsidian, a plugin or BojuBot runs or obeys. */
export interface Trigger {
  reason: string;
  /** Each one in a note, with all the text that decides what it does. */
  find: (note: string) => string[];
}

/** Dataview, Datacore, JS Engine, Meta Bind, Buttons, Execute Code, QuickAdd and their like. */
const SCRIPT_FENCE =
  /^(?:dataviewjs|datacore|js-engine|meta-bind-(?:js|button)|(?:code-)?button|run-|jsx:|js\s+quickadd|chartsview|templater)/i;
const BUILDS_CONTENT = /\b(?:image|html)\s*\(/i;

/** From each `start` to the end that `endOf` names for it, or else to the end of the note. */
function spans(note: string, start: RegExp, endOf: (opening: string) => RegExp | undefined) {
  const found: string[] = [];
  const starts = new RegExp(start);
  for (let match = starts.exec(note); match; match = starts.exec(note)) {
    const end = endOf(match[0]);
    if (end) end.lastIndex = starts.lastIndex;
    if (!end?.test(note)) return [...found, note.slice(match.index)];
    const span = note.slice(match.index, end.lastIndex);
    // What opens inside it may end after it.
    if (span.slice(match[0].length).search(start) !== -1)
      return [...found, note.slice(match.index)];
    found.push(span);
    starts.lastIndex = end.lastIndex - 1;
  }
  return found;
}

/** Inline code ends at as many backticks as it began with. */
function endOfCode(opening: string): RegExp | undefined {
  const ticks = /^`+/.exec(opening)?.[0];
  return ticks === undefined ? undefined : new RegExp(`(?<!\`)${ticks}(?!\`)`, "g");
}

/** Dataview runs any code that starts with `$=`: inline, in a block, or written as HTML. */
function inlineScripts(note: string): string[] {
  if (!/\$[=<]/.test(note)) return [];
  return [
    ...spans(note, /(?<!`)`+[\s>]*\$=/g, endOfCode),
    ...spans(note, /^(?:[^\S\n]|[>*+\d.)-])*\$=/gm, () => undefined),
    ...spans(note, /<code\b(?!>\w)/gi, () => undefined),
  ];
}

/** The entries of the front matter that name a property. All of it, if YAML could hide their end. */
function properties(note: string, name: RegExp): string[] {
  if (!/^[\s\uFEFF\uFFFD]*---/.test(note)) return [];
  const start = note.indexOf("---") + 3;
  const end = note.slice(start).search(/\n---\n/);
  const matter = note.slice(start, end === -1 ? undefined : start + end);
  if (!name.test(matter)) return [];
  const entries = matter.split(/\n(?=[\w-]+:\s)/).filter((entry) => name.test(entry));
  const isPlain = (entry: string) =>
    /^[\w-]+: +(?:[\w|>][^*&]*|"[^"\\]*"\s*|'[^']*'\s*)$/.test(entry);
  return entries.every(isPlain) ? entries : [matter];
}

export const NOTE_TRIGGERS: readonly Trigger[] = [
  {
    // BojuBot puts the whole of such a note before every new chat.
    reason: "BojuBot would add this note to every new chat",
    find: (note) =>
      properties(note, /(?:bojubot|obsidibot|cortex)-context/i).length > 0 ? [note] : [],
  },
  {
    reason: "has new instructions for BojuBot",
    find: (note) => properties(note, /(?:bojubot|obsidibot|cortex)-instructions/i),
  },
  {
    reason: "has a new or changed script that a plugin would run",
    find: (note) => [
      ...fencedBlocks(note, SCRIPT_FENCE),
      ...fencedBlocks(note, /^tasks/i).filter((block) => /function|\{\{/i.test(block)),
      ...inlineScripts(note),
      ...properties(note, /excalidraw-onload-script/i),
    ],
  },
  {
    reason: "has a new or changed Templater command",
    find: (note) => spans(note, /<%/g, () => /%>/g),
  },
  {
    // A query can put what it finds into the address of an image.
    reason: "has a new or changed query that can read your whole vault",
    find: (note) => [
      ...fencedBlocks(note, /^dataview(?!js)/i),
      ...fencedBlocks(note, /^base\b/i).filter((block) => BUILDS_CONTENT.test(block)),
      ...spans(note, /(?<![`\w])`+ *=(?![=>`])/g, endOfCode),
    ],
  },
  {
    reason: "embeds a new or changed web page",
    find: (note) =>
      spans(
        note,
        /<(?:iframe|webview|object|embed)(?=[\s/])/gi,
        () => /(?:[^"'>]|"[^"]*"|'[^']*'){0,4000}>/y,
      ),
  },
  {
    reason: "has a new or changed link that runs a command",
    find: (note) => note.match(/obsidian:\/\/(?!(?:open|search|show-plugin)\?).*/gi) ?? [],
  },
];

export const BASE_TRIGGERS: readonly Trigger[] = [
  {
    reason: "has a new or changed query that can read your whole vault",
    find: (base) => (BUILDS_CONTENT.test(base) ? [base] : []),
  },
];
