import * as z from "zod/mini";
import { stored } from "../device/stored.ts";
import type { Written } from "./messages.ts";

export const ledgerSchema = stored({
  /** When this device first knew of the thread. Anything written earlier counts as read. */
  sinceMs: z.number(),
  /** When someone else last wrote. */
  activeAtMs: z.number(),
  /** The ids of what has been read. Absent until the first look into the thread. */
  read: z.optional(z.array(z.string())),
  unread: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["message", "comment", "agent"]),
      from: z.string(),
      isAnnounced: z.boolean(),
    }),
  ),
});

/** What has been read of one thread, and what has not. It holds names, and no text. */
export type Ledger = z.infer<typeof ledgerSchema>;

export const newLedger = (nowMs: number): Ledger => ({
  version: 1,
  sinceMs: nowMs,
  activeAtMs: nowMs,
  unread: [],
});

/** The ledger for a thread that holds `written`. An agent's answer counts once, however long. */
export function recount(ledger: Ledger, written: Written[]): Ledger {
  const read = new Set(ledger.read);
  const announced = new Set(ledger.unread.flatMap((each) => (each.isAnnounced ? each.id : [])));
  const answered = new Set<string>();
  const unread: Ledger["unread"] = [];
  let { activeAtMs } = ledger;
  for (const { id, kind, from, promptId = id, atMs } of written) {
    activeAtMs = Math.max(activeAtMs, atMs ?? 0);
    if (read.has(id) || (kind === "agent" && answered.has(promptId))) continue;
    if (kind === "agent") answered.add(promptId);
    unread.push({ id, kind, from, isAnnounced: announced.has(id) });
  }
  return { ...ledger, activeAtMs, unread };
}

/**
 * The first count of a thread. Its past is taken as read, except for the items in `unseen`. What
 * those hold is unread, and is not announced.
 */
export function firstCount(ledger: Ledger, written: Written[], unseen: Set<string | null>): Ledger {
  const past = written.filter(({ atMs }) => (atMs ?? 0) < ledger.sinceMs);
  const read = past.filter(({ itemId }) => !unseen.has(itemId)).map(({ id }) => id);
  const unread = past.map(({ id, kind, from }) => ({ id, kind, from, isAnnounced: true }));
  return recount({ ...ledger, read, unread }, written);
}

/** These ids, and those of the other messages of each agent's answer among them. */
export function withWholeAnswers(ids: string[], written: Written[]): string[] {
  const prompts = new Set(
    written.flatMap(({ id, promptId }) => (promptId && ids.includes(id) ? promptId : [])),
  );
  return [
    ...ids,
    ...written.flatMap(({ id, promptId }) => (promptId && prompts.has(promptId) ? id : [])),
  ];
}

export function withRead(ledger: Ledger, ids: string[]): Ledger {
  const read = new Set([...(ledger.read ?? []), ...ids]);
  return { ...ledger, read: [...read], unread: ledger.unread.filter(({ id }) => !read.has(id)) };
}

export const announced = (ledger: Ledger): Ledger => ({
  ...ledger,
  unread: ledger.unread.map((each) => ({ ...each, isAnnounced: true })),
});
