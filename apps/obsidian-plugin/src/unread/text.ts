import type { UnreadItem, UnreadThread } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { threadTitle } from "../chats/text.ts";
import { count, list, shortName } from "../ui/words.ts";

const MAX_NAMES = 2;
const MAX_QUOTE_LENGTH = 120;

/** Such as "3 new from Grace and Bo". An agent is named only if its owner wrote nothing. */
export function newsOf(items: readonly UnreadItem[]): string {
  const people = new Set(items.flatMap(({ kind, from }) => (kind === "agent" ? [] : from)));
  const names = [...new Set(items.map(({ from }) => from))].map((from) =>
    people.has(from) ? shortName(from) : `${shortName(from)}'s agent`,
  );
  const others = names.splice(names.length > MAX_NAMES ? MAX_NAMES - 1 : MAX_NAMES);
  if (others.length > 0) names.push(count(others.length, "other"));
  return `${items.length.toLocaleString("en")} new from ${list(names)}`;
}

/** What My threads says beside a thread. */
export function listedNews({ unread, problem }: UnreadThread): string {
  if (unread.length > 0) return newsOf(unread);
  return problem ? "Not reachable" : "";
}

/** What a notice says of one thread. */
export interface Announcement {
  heading: string;
  where: string;
  /** The latest that a person wrote. */
  quote: string;
}

export function announcementOf({ title, unread }: UnreadThread): Announcement {
  const latest = unread.findLast(({ kind }) => kind !== "agent");
  const text = inertLine(latest?.excerpt ?? "");
  const short =
    text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…` : text;
  const isOnlyWriter = unread.every(({ from }) => from === latest?.from);
  return {
    heading: newsOf(unread),
    where: `In “${shortName(threadTitle(title ?? undefined))}”`,
    quote: short && !isOnlyWriter ? `${shortName(latest?.from)}: ${short}` : short,
  };
}
