import type { Subagent, SubagentEvent, SubagentHistory } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { createQueue } from "../queue.ts";
import { activeChildren, bindChild, keyOf, readChild } from "./child.ts";
import type { Destination } from "./destination.ts";
import { createSteps } from "./steps.ts";
import type { Track, TrackOptions } from "./track.ts";

/** A long history can have hundreds of subagents, and each open one costs a file and a process. */
const MAX_OPEN_WHILE_EXPORTING = 4;

interface OpenChild {
  track: Track;
  destination: Destination;
  markInactive: () => Promise<void>;
  /** Counts its uses, to tell whether it was used again while it was being retired. */
  uses: number;
}

export type Children = Awaited<ReturnType<typeof openChildren>>;

/** The threads of one agent's subagents, each with its own outbox, open only while it is needed. */
export async function openChildren(
  context: Context,
  parent: Destination,
  openTrack: (context: Context, options: TrackOptions) => Promise<Track>,
) {
  const open = new Map<string, OpenChild>();
  const inOrder = createQueue();
  const tracks = () => [...open.values()].map(({ track }) => track);
  // Live events wait here while a child's storage cannot be opened.
  const steps = createSteps(context, inOrder);

  const use = (key: string, subagent: Omit<Subagent, "id">) => inOrder(() => opened(key, subagent));

  async function opened(key: string, subagent: Omit<Subagent, "id">) {
    let child = open.get(key);
    if (!child) {
      const bound = await bindChild(context, parent, key, subagent);
      const voice = { sender: parent.producer.externalId, subagentName: subagent.name };
      const options = { destination: bound.destination, subagent: voice };
      child = { ...bound, track: await openTrack(context, options), uses: 0 };
      open.set(key, child);
    }
    child.uses++;
    return child;
  }

  /** Closes a child once all of it is delivered. One whose delivery stalls stays open. */
  async function retire(key: string, child: OpenChild) {
    const { uses, track } = child;
    await track.drained();
    await inOrder(async () => {
      if (child.uses !== uses || open.get(key) !== child || track.children.anyOpen()) return;
      open.delete(key);
      await track.close();
      await child.markInactive();
    });
  }

  const retireLater = (key: string, child: OpenChild) =>
    void retire(key, child).catch(() => undefined);

  const children = {
    anyOpen: () => open.size > 0 || steps.held > 0,
    unsent: (): number => tracks().reduce((sum, { unsent }) => sum + unsent, steps.held),
    stall: (): Track["stall"] =>
      steps.failure
        ? { error: steps.failure, retrying: false, directory: parent.childrenDirectory }
        : tracks().find(({ stall }) => stall)?.stall,
    retry(): void {
      void steps.retry();
      for (const track of tracks()) track.retry();
    },

    record({ event, ...subagent }: SubagentEvent): void {
      if (steps.failure && "partial" in event && event.partial) return;
      const key = keyOf(subagent);
      steps.add(async () => {
        const child = await opened(key, subagent);
        child.track.record(event);
        if (event.type === "turn_end") retireLater(key, child);
      });
    },

    cutShort: (why: string): void =>
      steps.add(() => tracks().forEach((track) => track.cutShort(why))),

    export: async (subagent: SubagentHistory, signal: AbortSignal): Promise<number> => {
      if (open.size >= MAX_OPEN_WHILE_EXPORTING) await keptUpOrStalled(signal);
      const key = keyOf(subagent);
      const child = await use(key, subagent);
      const after = child.track.journal.progress.cursor;
      const exported = await child.track.export(subagent.history({ after, signal }), signal);
      retireLater(key, child);
      return exported;
    },

    /** Lends out a subagent's track, if it has one already. */
    async inspect<T>(subagent: Subagent, visit: (track?: Track) => Promise<T>): Promise<T> {
      const key = keyOf(subagent);
      if (!(await readChild(parent, key))) return visit();
      const child = await use(key, subagent);
      return visit(child.track).finally(() => retireLater(key, child));
    },

    /** The reference of a subagent's thread, which is created now if need be. */
    async reference(subagent: Subagent, signal: AbortSignal) {
      const { destination } = await use(keyOf(subagent), subagent);
      return { reference: await destination.thread(signal), ...destination.producer };
    },

    async drained(signal?: AbortSignal): Promise<void> {
      await steps.retry();
      if (steps.failure) throw steps.failure;
      await Promise.all(tracks().map((track) => track.drained(signal)));
    },

    async close(): Promise<void> {
      await steps.close();
      await inOrder(() => Promise.all(tracks().map((track) => track.close())));
    },
  };

  /** An export goes on without Delta too, so it waits for delivery only so long. */
  async function keptUpOrStalled(signal: AbortSignal) {
    if (children.stall()) return;
    await children
      .drained(AbortSignal.any([signal, AbortSignal.timeout(5000)]))
      .catch(() => undefined);
  }

  try {
    for (const { key, child } of await activeChildren(parent)) {
      retireLater(key, await use(key, child));
    }
  } catch (error) {
    await children.close();
    throw error;
  }
  return children;
}
