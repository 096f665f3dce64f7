import { join } from "node:path";
import type { ThreadView } from "@delta-bridge/delta-cli";
import * as z from "zod/mini";
import type { Upcoming } from "../api.ts";
import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { readStored, stored, writeStored } from "../device/stored.ts";
import { brief, OWN, type Given } from "./briefing.ts";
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
  const given = new Map<string, Given>((await readStored(givenSchema, path))?.given);
  let saving = Promise.resolve();
  let stopWaiting: (() => void) | undefined;

  function briefingOf(view: ThreadView | undefined) {
    // News waits until it can be told from what the agent said under an earlier id.
    if (!view || binding.value.formerProducers?.length) return undefined;
    return brief(view, given, { link: binding.value.url ?? threadOf(binding) });
  }

  function remember(changes: Iterable<[string, Given | undefined]>) {
    for (const [id, entry] of changes) {
      if (entry) given.set(id, entry);
      else given.delete(id);
    }
    const value: z.infer<typeof givenSchema> = { version: 1, given: [...given] };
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
      const { items = [], leftOut = 0 } = briefingOf(view) ?? {};
      return { items, leftOut };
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
