import type { Span } from "./spans.ts";
import { isExpression, isLocation, isPlaceholder, isVariableName, looksRandom } from "./values.ts";

const passwords = "pass(?:word|wd|phrase)|[_.-](?:pass|pwd)";
const keys = "(?:api|access|private|secret|signing|encryption|master|license|account)[_ -]?key";
const ending = String.raw`(?:${passwords}|${keys}|secret|token|_key)(?:_base|_?\d{1,2})?`;
const sign = String.raw`\\?["'\x60*\]]{0,2}[ \t]{0,40}(?::=|=>|=(?!=)|:(?!:))(?:\*\*)?[ \t]{0,40}`;
// YAML's tag, anchor or block indicator, as in `!!binary |`, and a table's bar.
const beforeValue = String.raw`(?:(?:!![a-z]{1,9}|&[\w-]{1,40}(?= +[^\s#])|[|>][+\d-]{0,2}) {1,40}){0,3}`;
// The middle of `{ name: API_KEY, value: … }`.
const pairSign = String.raw`\\?["']?(?:, ?| )\\?["']?value\\?["']? ?: ?`;

const secretName = new RegExp(`${ending}$`, "i");
const passwordName = new RegExp(passwords, "i");
const assignment = new RegExp(
  `(${ending})(${sign}(?:(?<=: {1,40})${beforeValue})?|${pairSign}|(?<=--[a-z-]{5,24}) (?!-))`,
  "gi",
);
const anySecretName = new RegExp(ending, "i");
const anyYamlKey = new RegExp(`(?:${ending}|value)["']? ?:`, "i");
const quotedValue = /(\\?["'`])((?:(?!\1)(?:\\.|.)){0,8192})/y;
const bareValue = /(?:[^\s"'`]|(?<=\w)["'`](?=\w)){0,8192}/y;
const queryValue = /[^\s"'`&)]{0,8192}/y;

interface Assignment {
  name: string;
  value: string;
  start: number;
  /** Where reading stopped, which may be past punctuation that is no part of the value. */
  stop: number;
  /** `tight` is `NAME=value`, as in a shell or a URL. `loose` may as well be prose or code. */
  form: "quoted" | "tight" | "loose";
}

/** Values that only their name gives away, as in `DB_PASSWORD=…` and `"apiKey": "…"`. */
export function assignmentSpans(text: string): Span[] {
  if (text.search(assignment) === -1) return [];
  return [...assignmentsIn(text)].filter(isSecret).map(({ name, value, start }) => ({
    start,
    end: start + value.length,
    kind: kindOf(name),
  }));
}

/** The kind of secret that a field of a tool's input holds, going by its name. */
export function secretField(name: string, value: string): string | undefined {
  if (/^(?:proxy-)?authorization$|^cookie$/i.test(name)) {
    return isPlaceholder(value.replace(/^\w+ /, "")) ? undefined : "authorization header";
  }
  const holdsOne = secretName.test(name) && isSecret({ name, value, form: "quoted" });
  return holdsOne ? kindOf(name) : undefined;
}

/** Where a value starts that has such a name and runs to the end of the text. */
export function unfinishedValueStart(text: string): number | undefined {
  return [...assignmentsIn(text)].find(({ stop }) => stop === text.length)?.start;
}

function* assignmentsIn(text: string): Generator<Assignment> {
  const finder = new RegExp(assignment);
  for (let match = finder.exec(text); match; match = finder.exec(text)) {
    const [, end = "", sign = ""] = match;
    const before = text.slice(Math.max(match.index - 40, 0), match.index);
    const [, mark, prefix = ""] = /([?&]?)([\w-]*)$/.exec(before) ?? [];
    const found = readValue(text, finder.lastIndex, sign, Boolean(mark));
    yield { name: prefix + end, ...found };
    // A short value may hold the next assignment. Reading long ones again would be quadratic.
    if (found.value.length > 128) finder.lastIndex = found.stop;
  }
}

function readValue(text: string, from: number, sign: string, isInUrl: boolean) {
  const read = (pattern: RegExp) => Object.assign(pattern, { lastIndex: from }).exec(text) ?? [];
  const [, quote, quoted = ""] = read(quotedValue);
  // In "`password:` is next" the quote closes, and opens nothing.
  if (quote && !/^[\s,.)]/.test(quoted)) {
    const start = from + quote.length;
    // A terminal's spaces may follow a quote that stays open.
    return { value: quoted.trimEnd(), start, stop: start + quoted.length, form: "quoted" } as const;
  }
  const [bare = ""] = read(isInUrl ? queryValue : bareValue);
  const value = bare.endsWith("...") ? bare : bare.replace(/[,;.)}\]\\]{1,8}$/, "");
  const isTight = sign === "=" && !/[,)]$/.test(bare);
  const form = isTight ? "tight" : "loose";
  return { value, start: from, stop: from + bare.length, form } as const;
}

export function isSecret({
  name,
  value,
  form,
}: Pick<Assignment, "name" | "value" | "form">): boolean {
  if (value.length < 4 || isPlaceholder(value) || isLocation(value)) return false;
  const isVariable = form === "tight" && name === name.toUpperCase();
  if (form === "loose" && isVariableName(value)) return false;
  if (form !== "quoted" && isExpression(value)) {
    // A shell has no expressions of this kind, so there it is a password with punctuation.
    if (!isVariable || /env|\($|\[$/i.test(value)) return false;
  }
  // With spaces it is a passphrase, unless it is a label that speaks of one.
  if (/\s/.test(value)) return passwordName.test(name) && !/pass(?:word|phrase)/i.test(value);

  if (/_key$/i.test(name) && !new RegExp(keys, "i").test(name)) {
    const isPublic = /PUBLI|CACHE|IDEMPOTENCY/.test(name);
    return name.endsWith("_KEY") && !isPublic && value.length >= 16 && looksRandom(value);
  }
  // Parsers and language models have tokens too.
  if (/token$/i.test(name) && !isVariable && !/(?:api|auth|access|refresh|bot)/i.test(name)) {
    return value.length >= 8 && looksRandom(value);
  }
  if (form !== "loose") return true;
  const isPhrase = passwordName.test(name) && /^\d+$|\w[!#$%&*+@^]|-\w+-/.test(value);
  return isPhrase || (value.length >= 6 && looksRandom(value));
}

export const isSecretName = (name: string): boolean => secretName.test(name);
export const mentionsSecretName = (text: string): boolean => anySecretName.test(text);
/** Whether a text may have a YAML key that is a secret's name, or is `value`. */
export const mayHaveSecretKey = (text: string): boolean => anyYamlKey.test(text);
export const kindOf = (name: string): string =>
  passwordName.test(name) ? "password" : "secret value";
