import type { Invitation } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function age(time: Date): string {
  const seconds = (Date.now() - time.getTime()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / length), unit);
}

export const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export const list = (items: string[]): string =>
  new Intl.ListFormat("en").format(items.map(inertLine));

/** The first few, and how many more there are. */
export const few = (items: string[], limit = 10): string[] =>
  items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;

/** Lays lines out as a column, with the label beside the first. */
export const column = (label: string, lines: string[]): string[] =>
  lines.map((line, index) => (index === 0 ? label : "").padEnd(8) + inertLine(line));

export function describeInvitation(invitation: Invitation): string {
  const { email } = invitation;
  if (invitation.status === "failed") return `Could not invite ${email}: ${invitation.message}`;
  return invitation.status === "invited" ? `Invited ${email}.` : `${email} is not invited yet.`;
}
