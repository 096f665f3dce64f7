// Turns "Words to hide" into the patterns that masking takes.

/** A phrase in quotes is kept whole, and so is a number such as 84,000. */
const ENTRY = /\s*(?:["“„«][^"“”«»\n]+["“”»]|\[\[[^\]\n]+\]\]|(?:\d,\d|[^,;，、；\t\r\n])+)/g;
const LIST_MARK = /^[ \t]*(?:[-*+•]|\d+[.)])[ \t]+/gm;
const WRAPPING = /^[\s"'`“„‘«[*]+|[\s"'`“”’»\]*.]+$/g;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const GAP = String.raw`[\s,_*\p{Pd}]`;
/** These scripts put no space after a word, so nothing shows where one ends. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[^\P{L}${UNSPACED}]`;

const isLetter = new RegExp(LETTER, "u");
const gaps = new RegExp(`${GAP}+`, "u");

const partsOf = (phrase: string) => phrase.split(gaps).filter(Boolean);

/** The words and phrases of a list, whether it has lines, commas, bullets, quotes or wikilinks. */
export function readWords(typed: string): string[] {
  const entries =
    typed.normalize().replace(INVISIBLE, "").replace(LIST_MARK, "").match(ENTRY) ?? [];
  const phrases = entries
    .flatMap((entry) => (entry.includes("[[") ? entry.split("|") : entry))
    .map((entry) => entry.replace(WRAPPING, ""));
  return [...new Set(phrases)].filter((phrase) => partsOf(phrase).length > 0);
}

function characterPattern(character: string): string {
  if (/['’]/.test(character)) return "['’]";
  const apart = character.normalize("NFD");
  if (apart === character) return character.replace(/[$()*+./?[\\\]^{|}]/, "\\$&");
  // Also match the accent as a separate combining character, or missing.
  return `(?:${character}|${apart.replace(/\p{M}/gu, "$&?")})`;
}

/**
 * The characters that may not adjoin this first or last character, for a match to be a whole word.
 */
function neighbourOf(character = ""): string | undefined {
  if (/\d/.test(character)) return String.raw`\d`;
  return isLetter.test(character) ? LETTER : undefined;
}

/**
 * A pattern for a phrase as whole words: in any case, with any separators, and with an optional
 * plural s.
 */
export function patternFor(phrase: string): string {
  // The dot of an abbreviation may be there or not.
  const parts = partsOf(phrase).map((part) => Array.from(part.replace(/(?<=\p{L})\.$/u, "")));
  const body = parts
    .map((part) => part.map(characterPattern).join(""))
    .join(String.raw`\.?(?:%20|${GAP}*)`);
  const [before, after] = [neighbourOf(parts[0]?.[0]), neighbourOf(parts.at(-1)?.at(-1))];
  // A word may also start after a literal \n or %20, although those end in a letter or a digit.
  const start = before ? String.raw`(?:(?<!${before})|(?<=\\[nrt]|%20))` : "";
  return `/${start}${body}${after ? `s?(?!${after})` : ""}/iu`;
}
