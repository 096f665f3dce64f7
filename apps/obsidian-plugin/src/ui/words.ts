import { inertLine } from "@delta-bridge/session/render";

const MAX_NAME_LENGTH = 32;

export const list = (items: string[]): string => new Intl.ListFormat("en").format(items);

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;

const UNITS = ["B", "KB", "MB", "GB"];

export function size(bytes: number): string {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log10(bytes || 1) / 3));
  const amount = (bytes / 1000 ** power).toLocaleString("en", { maximumFractionDigits: 1 });
  return `${amount} ${UNITS[power]}`;
}

/** A name or a title on one line, short enough that it cannot crowd out our own words. */
export function shortName(remote: string | null | undefined): string {
  const name = inertLine(remote ?? "") || "Someone";
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH).toWellFormed()}…` : name;
}

/** One line of what a person is agreeing to. */
export interface Fact {
  icon: string;
  text: string;
  /** A literal that ends the text, such as a Git ref. */
  code?: string;
  /** An address that ends the text, and opens on a click. Never one that a teammate wrote. */
  link?: string;
  /** Lists that stand side by side under the text. */
  columns?: { heading: string; items: string[] }[];
  caution?: boolean;
}

/** A yes-or-no question. Closing it in any way but with `yes` counts as a no. */
export interface Question {
  heading: string;
  /** The chat or folder that it is about. */
  subject?: string | undefined;
  facts: Fact[];
  /** Other people's text, set apart from ours. */
  quoted?: string;
  yes: string;
  no: string;
  /** Makes `no` the prominent button. */
  isRisky?: boolean;
}
