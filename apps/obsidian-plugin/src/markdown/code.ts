import { loadPrism } from "obsidian";
import { copy } from "../ui/clipboard.ts";
import { iconButton } from "../ui/dom.ts";
import { createPatcher } from "./patch.ts";
import { CODE_COPIED, COPY_CODE } from "./text.ts";

interface Token {
  type: string;
  content: string | Token | (string | Token)[];
}

interface Prism {
  languages: Record<string, unknown>;
  tokenize(text: string, grammar: object): (string | Token)[];
}

/** Some of Prism's patterns take quadratic time, so larger code is left uncoloured. */
const MAX_LENGTH = 10_000;
const MAX_LINE_LENGTH = 500;

const isColourable = (text: string) =>
  text.length <= MAX_LENGTH && text.split("\n").every((line) => line.length <= MAX_LINE_LENGTH);

function createTokens(el: HTMLElement): (tokens: (string | Token)[]) => void {
  return createPatcher<Token>(el, {
    isSameShape: (a, b) => a.type === b.type,
    create({ type }) {
      const tokenEl = createSpan({ attr: { "data-token": type } });
      const draw = createTokens(tokenEl);
      return { el: tokenEl, update: ({ content }) => draw([content].flat()) };
    },
  });
}

/** A code block, highlighted with Obsidian's Prism. It uses Prism's tokens, never its HTML. */
export function createCode(language: string): { el: HTMLElement; show: (text: string) => void } {
  const el = createDiv("delta-bridge-code");
  const draw = createTokens(el.createEl("pre"));
  let shown: string | undefined;
  let tokenize: ((text: string) => (string | Token)[]) | undefined;
  const redraw = (text = "") => draw(tokenize && isColourable(text) ? tokenize(text) : [text]);
  iconButton(el, "copy", COPY_CODE, () => copy(shown ?? "", CODE_COPIED));

  async function colour() {
    const prism = (await loadPrism()) as Prism;
    const grammar = Object.hasOwn(prism.languages, language) && prism.languages[language];
    if (!grammar || typeof grammar !== "object") return;
    tokenize = (text) => prism.tokenize(text, grammar);
    redraw(shown);
  }
  if (language) colour().catch(() => undefined);

  return {
    el,
    show(text) {
      if (text !== shown) redraw(text);
      shown = text;
    },
  };
}
