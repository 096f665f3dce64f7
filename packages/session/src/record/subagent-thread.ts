import type { Subagent } from "@delta-bridge/acp-records";
import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import type { Destination } from "../deliver/destination.ts";
import { FRESH_FOR_MS, patientWith } from "../deliver/patience.ts";
import { nameFor } from "../device/stored.ts";
import { outgoingFor } from "../privacy/outgoing.ts";
import { createQueue } from "../queue.ts";
import { childStorage, readChild, writeChild, type SavedChild } from "./storage.ts";

/** An agent's own ids are free text, and so no names for folders. */
export const keyOf = ({ id }: Pick<Subagent, "id">) => nameFor(id, 16);

/** A thread's name is cleaned as its title would be. */
export async function cleanName(context: Context, title: string) {
  const { update } = await outgoingFor(context).prepare({ type: "title", title }, { live: false });
  return update?.sessionUpdate === "session_info_update" ? update.title : "Subagent";
}

/** The same client, whose commands make way for those of the chat itself. */
const inBackground = (delta: DeltaCli): DeltaCli => ({
  ...delta,
  createThread: (options) => delta.createThread({ ...options, isBackground: true }),
  status: (thread, options) => delta.status(thread, { ...options, isBackground: true }),
  append: (thread, lines, options) =>
    delta.append(thread, lines, { ...options, isBackground: true }),
});

/** Finds or saves a subagent's binding, and marks it active. Its thread is made on first use. */
export async function bindChild(
  context: Context,
  parent: Destination,
  key: string,
  { name, files = "shared" }: Omit<Subagent, "id">,
) {
  const inOrder = createQueue();
  const found = await readChild(parent, key);
  let saved: SavedChild = found ?? {
    version: 1,
    name: await cleanName(context, name),
    files,
    isActive: true,
  };
  const save = (changes: Partial<SavedChild>) =>
    writeChild(parent, key, (saved = { ...saved, ...changes }));
  await save({ isActive: true });

  const producer = { ...parent.producer, externalId: `${parent.childrenUnder}-${key}` };
  let createdAtMs: number | undefined;
  const isFresh = () => context.clock.now() - (createdAtMs ?? -Infinity) < FRESH_FOR_MS;
  const delta = patientWith(inBackground(context.delta), isFresh);

  async function create(signal: AbortSignal) {
    const worktrees = saved.files === "none" ? undefined : saved.files;
    const under = { thread: await parent.thread(signal), name: saved.name, worktrees };
    const { reference, created } = await delta.createThread({
      ...producer,
      parent: under,
      signal,
    });
    if (reference === undefined)
      throw new Error("Delta gave no reference for the subagent's thread");
    if (created) createdAtMs = context.clock.now();
    await save({ reference });
    return reference;
  }

  const destination: Destination = {
    ...parent,
    ...childStorage(parent, key),
    producer,
    childrenUnder: producer.externalId,
    thread: (signal) => inOrder(() => saved.reference ?? create(signal)),
    isNew: () => createdAtMs !== undefined,
  };
  return {
    context: { ...context, delta },
    destination,
    markInactive: () => inOrder(() => save({ isActive: false })),
  };
}
