import { createDeltaCli, DeltaCliError, type DeltaCli } from "@delta-bridge/delta-cli";
import { refusal, toSessionError } from "../problems.ts";
import type { FindOptions, FoundThread, FoundThreads } from "./api.ts";
import { statusOf } from "./open-in-delta.ts";

const DEFAULT_LIMIT = 50;
/** Far more than anyone types, and well within a command line on every system. */
const MAX_QUERY_LENGTH = 1000;

/**
 * Splits a query into words and "quoted phrases". It drops the empty sides of `a|b`, which would
 * match every thread.
 */
function termsOf(query: string): string[] {
  if (query.length > MAX_QUERY_LENGTH) {
    const cause = `A search can have at most ${MAX_QUERY_LENGTH} characters.`;
    throw refusal("invalid_option", cause, "Search for a few words.");
  }
  const text = query.normalize().replace(/[\s\p{Cc}]+/gu, " ");
  return (text.replace(/ ?\| ?/g, "|").match(/["“„][^"“”]*["“”]|[^ "“”„]+/g) ?? [])
    .map((term) =>
      term
        .replace(/["“”„]/g, "")
        .trim()
        .split("|")
        .filter(Boolean)
        .join("|"),
    )
    .filter(Boolean);
}

function hasInTitle({ title }: FoundThread, terms: string[]): boolean {
  const text = (title ?? "").normalize().toLowerCase();
  return terms.every((term) => term.split("|").some((word) => text.includes(word.toLowerCase())));
}

/** In Delta's order, with the archived ones last. */
async function listed(delta: DeltaCli, signal: FindOptions["signal"]): Promise<FoundThread[]> {
  return (await delta.listThreads({ signal }))
    .toSorted((one, other) => Number(one.archived) - Number(other.archived))
    .map(({ id, name, join_id, archived }) => ({
      threadId: id,
      // Delta may not accept the thread id of someone else's thread, so prefer the share id.
      reference: join_id ?? id,
      title: name,
      isUploaded: join_id !== null,
      isArchived: archived,
    }));
}

/**
 * Describes a search hit that `thread list` leaves out, such as a child thread. Undefined if Delta
 * cannot open it.
 */
async function lookUp(delta: DeltaCli, id: string, signal: FindOptions["signal"]) {
  try {
    const { url, title, access } = await statusOf(delta, id, signal);
    const isUploaded = access.state === "granted";
    return { threadId: id, reference: url ?? id, title, isUploaded, isArchived: false };
  } catch (error) {
    const code = error instanceof DeltaCliError ? error.code : undefined;
    if (code === "invalid_reference" || code === "not_visible") return undefined;
    throw error;
  }
}

/**
 * Searches the titles and messages of the threads that Delta has on this computer. Every word or
 * "quoted phrase" must match, and `a|b` means either. Matching titles come first. A blank query
 * lists them all.
 */
export async function findThreads(
  query: string,
  options: FindOptions & { limit?: number | undefined } = {},
): Promise<FoundThreads> {
  const { delta = createDeltaCli(), signal, limit = DEFAULT_LIMIT } = options;
  const terms = termsOf(query);
  // One more than the limit tells whether there are more.
  const search = async (scope?: "messages") =>
    terms.length > 0 ? delta.searchThreads(terms, { scope, limit: limit + 1, signal }) : [];
  try {
    // Search twice: without a scope, Delta may look only at its own summaries of threads, and a
    // recorded thread has none.
    const [all, ...hits] = await Promise.all([listed(delta, signal), search(), search("messages")]);
    const known = new Map(all.map((thread) => [thread.threadId, thread]));
    const byTitle = all.filter((thread) => hasInTitle(thread, terms));
    const ids = new Set([
      ...byTitle.map((each) => each.threadId),
      ...hits.flat().map(({ id }) => id),
    ]);
    const threads = await Promise.all(
      [...ids].slice(0, limit).map(async (id) => known.get(id) ?? lookUp(delta, id, signal)),
    );
    return { threads: threads.filter((each) => each !== undefined), isCut: ids.size > limit };
  } catch (error) {
    throw toSessionError(error);
  }
}
