import { isDeepStrictEqual } from "node:util";
import type { ThreadView } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import type { Binding } from "../device/binding.ts";
import { scopedValue } from "../device/scoped-value.ts";
import { parseStored } from "../device/stored.ts";
import type { UnreadItem, UnreadOptions } from "./api.ts";
import {
  announced,
  firstCount,
  ledgerSchema,
  newLedger,
  recount,
  withRead,
  withWholeAnswers,
} from "./ledger.ts";
import type { Ledger } from "./ledger.ts";
import { createChangeTest, writtenByOthers, type Written } from "./messages.ts";

interface TallyOptions extends Pick<UnreadOptions, "scope" | "lastSeen" | "onChange"> {
  threadId: string;
  account: Binding["account"];
  /** When the thread came to be known, in case that is for the first time. */
  nowMs: number;
}

export type Tally = Awaited<ReturnType<typeof openTally>>;

/** Keeps one thread's ledger up to date, and on disk. One that cannot be read is left as it is. */
export async function openTally({ stateDirectory, log }: Context, options: TallyOptions) {
  const { scope, threadId, account, lastSeen, onChange, nowMs } = options;
  const file = scopedValue({ stateDirectory, scope, name: `unread:${threadId}` });
  const hasChanged = createChangeTest();
  let ledger = newLedger(nowMs);
  let written: Written[] = [];
  let excerpts = new Map<string, string>();
  let saving: Promise<void> | undefined;
  let isWritable = true;

  function save() {
    if (isWritable)
      saving = file.write(ledger).catch((error: unknown) => log.error("unread", error));
  }

  function become(next: Ledger) {
    if (isDeepStrictEqual(next, ledger)) return;
    ledger = next;
    save();
    onChange();
  }

  function unseenIn(view: ThreadView) {
    const ids = view.items().map(({ id }) => id);
    const seen = ids.indexOf(lastSeen?.(threadId) ?? "");
    return new Set(seen === -1 ? [] : ids.slice(seen + 1));
  }

  try {
    const saved = await file.read();
    if (saved === undefined) save();
    else ledger = parseStored(ledgerSchema, saved, `the read marks of ${threadId}`);
  } catch (error) {
    log.error("unread", error);
    isWritable = false;
  }

  return {
    get ledger() {
      return ledger;
    },
    get unread(): UnreadItem[] {
      return ledger.unread.map((each) => ({ ...each, excerpt: excerpts.get(each.id) ?? "" }));
    },
    /** Walks the thread only if a message or a comment has come or gone. */
    count(view: ThreadView) {
      if (!view.live || !hasChanged(view)) return;
      written = writtenByOthers(view, account);
      excerpts = new Map(written.map(({ id, excerpt }) => [id, excerpt]));
      become(ledger.read ? recount(ledger, written) : firstCount(ledger, written, unseenIn(view)));
    },
    /** Without ids, all that has been counted. */
    markRead(ids?: string[]) {
      if (ledger.unread.length === 0) return;
      become(withRead(ledger, withWholeAnswers(ids ?? ledger.unread.map(({ id }) => id), written)));
    },
    markAnnounced: () => become(announced(ledger)),
    saved: () => saving,
  };
}
