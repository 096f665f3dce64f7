import { ACTIVE_TEX } from "./tex.ts";

/** An invisible character that breaks up a trigger, in code too, where no escape is possible. */
export const JOINER = "\u2060";

export const anyOf = (...marks: RegExp[]): RegExp =>
  new RegExp(marks.map(({ source }) => source).join("|"), "gim");

/** Puts the joiner after each match. */
export const breakUp = (text: string, marks: RegExp): string => text.replace(marks, `$&${JOINER}`);

/** Templater runs `<%` wherever it stands, even in code, and also reads the drawn text. */
export const disarmTemplates = (text: string): string => breakUp(text, /(?:<|&lt;?)(?=\\?%)/gi);

/** Dataview draws the value of a `(name:: value)` field as Markdown again, without our escapes. */
export const disarmFields = (text: string): string => breakUp(text, /:(?=\\?:)/g);

/** Dataview evaluates any code that starts with `=` or `$=`. */
export const disarmQuery = (code: string): string => breakUp(code, /^\s*(?=\$?=)/);

/** The same, for any backtick that might open code. */
export const disarmBackticks = (text: string): string => breakUp(text, /`(?=[\s>]*\$?=)/g);

export const disarmTex = (text: string): string => breakUp(text, new RegExp(ACTIVE_TEX, "g"));

/** The name of a scheme that would open an app or a file rather than a web page. */
export const APP_SCHEME =
  /[a-z\d](?=:\/\/)(?<!(?<![a-z\d+.-])https?)|(?:obsidian|vscode|script|file|data|callback)(?=:\S)/;

/** The first character of any syntax that would act if code were read as prose. Not `List<T>`. */
const ARMED = anyOf(
  /<(?=[!?]|\/?[a-z][\w+.-]*(?:[/:]|\s+[\w:/>]|[ \t]*$))/,
  /<(?=(?:style|script|template|textarea|title|details|dialog|svg|math|no[a-z]+|iframe|object|video|audio|canvas|select|plaintext|xmp)>)/,
  // A tag that starts a line makes HTML of the lines below it.
  /<(?=\/?[a-z])(?<=^[ \t>*+\-\d.)]*<)/,
  /!(?=\[(?![^[\]\n\\`]*\](?!\()))/,
  /\](?=\(\s*(?:[\w+.-]*[:&\\<]|\/\/))/,
  /\](?=:)(?<=^[ \t>*+\-\d.)]*(?:\[(?:[^[\]\n]|\\.){0,999})?\])/,
  /%(?=%)|\$(?=\$)|`(?=``)|~(?=~~)|&(?=#|percnt|colon)/,
  APP_SCHEME,
);

/** Code or maths that stays harmless if Obsidian, whose parser is not CommonMark, reads it as prose. */
export const disarmCode = (code: string): string =>
  disarmTex(disarmBackticks(breakUp(code, ARMED)));

const ACTS_IF_REDRAWN = /!\[|<[a-z]+[\s/]|<style|`\s*\$?=|\]\(\s*(?!https?:)[\w+.-]+:/i;
const CLOSED_BRACKETS = /\((?:[^():]|:(?!:))*\)|\[\[[^[\]:]*\]\]|\[[^[\]():]*\]/g;

/** Dataview finds fields in code too: after an open bracket, and with something in them to draw. */
export function hasArmedField(text: string): boolean {
  if (!text.includes("::") || !ACTS_IF_REDRAWN.test(text)) return false;
  const rest = text.replace(CLOSED_BRACKETS, "");
  const open = rest.search(/[([]/);
  return open >= 0 && rest.includes("::", open);
}
