import { join } from "node:path";
import type { ThreadView } from "@delta-bridge/delta-cli";
import * as z from "zod/mini";
import type { Upcoming } from "../api.ts";
import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { readStored, stored, writeStored } from "../device/stored.ts";
import { brief, upcomingOf } from "./briefing.ts";
import { NewsTracker, OWN, type Given } from "./news.ts";
import { onceRead } from "./reading.ts";

const givenSchema = stored({
  given: z.array(
    z.tuple([z.string(), z.object({ hash: z.string(), recall: z.optional(z.string()) })]),
  ),
});

export const givenFile = ({ directory }: HeldBinding) => join(directory, "given.json");

export type Inbox = Awaited<ReturnType<typeof openInbox>>;

/** Remembers what the agent has been told, so that each thing reaches it once. */
export async function openInbox({ agent, log }: Context, binding: HeldBinding) {
  const path = givenFile(binding);
  const tracker = new NewsTracker((await readStored(givenSchema, path))?.given);
  let saving = Promise.resolve();
  let stopWaiting: (() => void) | undefined;

  const where = () => ({ link: binding.value.url ?? threadOf(binding) });

  /** There is none until we know which items the agent itself wrote under an earlier producer id. */
  const newsIn = (view: ThreadView | undefined) =>
    view && !binding.value.formerProducers?.length ? tracker.newsIn(view) : undefined;

  function briefingOf(view: ThreadView | undefined) {
    const news = newsIn(view);
    return news && brief(news, where());
  }

  function remember(changes: Iterable<[string, Given | undefined]>) {
    tracker.remember(changes);
    const value: z.infer<typeof givenSchema> = { version: 1, given: [...tracker.given] };
    return (saving = writeStored(path, value).catch((error: unknown) =>
      log.error("context", error),
    ));
  }

  return {
    /** The context for a prompt that is being released now. Without a view there is none. */
    take(view: ThreadView | undefined): string | undefined {
      stopWaiting?.();
      const briefing = briefingOf(view);
      if (briefing) stopWaiting = onceRead(agent, () => void remember(briefing.changes));
      return briefing?.text;
    },
    upcoming(view: ThreadView | undefined): Upcoming {
      const news = newsIn(view);
      return news ? upcomingOf(news, where()) : { items: [], leftOut: 0 };
    },
    async leaveOut(view: ThreadView | undefined, id: string) {
      const changes = briefingOf(view)?.changes;
      const entry = changes?.get(id);
      if (changes?.has(id)) await remember([[id, entry && { hash: entry.hash }]]);
    },
    /** Never tells the agent of these. */
    skip: (ids: string[]) => remember(ids.map((id) => [id, { hash: OWN }])),

    close() {
      stopWaiting?.();
      return saving;
    },
  };
}
