import type { UnreadItem, UnreadThread } from "@delta-bridge/session";
import { threadTitle } from "../chats/text.ts";
import { plainWords } from "../markdown/words.ts";
import { count, list, shortName } from "../ui/words.ts";

const MAX_NAMES = 2;
const MAX_QUOTE_LENGTH = 120;

/** Two names, or the first and how many more there are. */
const shortList = (names: string[], noun: string) =>
  list(names.length > MAX_NAMES ? [...names.slice(0, 1), count(names.length - 1, noun)] : names);

/** Such as "3 new from Grace and Bo". An agent is named only if its owner wrote nothing. */
export function newsOf(items: readonly UnreadItem[]): string {
  const people = new Set(items.flatMap(({ kind, from }) => (kind === "agent" ? [] : from)));
  const names = [...new Set(items.map(({ from }) => from))].map((from) =>
    people.has(from) ? shortName(from) : `${shortName(from)}'s agent`,
  );
  return `${items.length.toLocaleString("en")} new from ${shortList(names, "other")}`;
}

/** What My threads says beside a thread. */
export function listedNews({ unread, problem }: UnreadThread): string {
  if (unread.length > 0) return newsOf(unread);
  return problem ? "Not reachable" : "";
}

/** What a notice says of the threads that have news. */
export interface Announcement {
  heading: string;
  where: string;
  /** The latest message or comment that a person wrote in the first thread. */
  quote: string;
}

export function announcementOf(threads: readonly UnreadThread[]): Announcement {
  const unread = threads.flatMap((thread) => thread.unread);
  const titles = threads.map(({ title }) => `“${shortName(threadTitle(title ?? undefined))}”`);
  const latest = threads[0]?.unread.findLast(({ kind }) => kind !== "agent");
  const text = plainWords(latest?.excerpt ?? "");
  const short =
    text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…` : text;
  const isOnlyWriter = unread.every(({ from }) => from === latest?.from);
  return {
    heading: newsOf(unread),
    where: `In ${shortList(titles, "other thread")}`,
    quote: short && !isOnlyWriter ? `${shortName(latest?.from)}: ${short}` : short,
  };
}
