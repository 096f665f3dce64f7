import type { Subagent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import type { Destination } from "../deliver/destination.ts";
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
  let isNew = false;

  async function create(signal: AbortSignal) {
    const worktrees = saved.files === "none" ? undefined : saved.files;
    const under = { thread: await parent.thread(signal), name: saved.name, worktrees };
    const { reference, created } = await context.delta.createThread({
      ...producer,
      parent: under,
      signal,
    });
    if (reference === undefined)
      throw new Error("Delta gave no reference for the subagent's thread");
    isNew = created;
    await save({ reference });
    return reference;
  }

  const destination: Destination = {
    ...parent,
    ...childStorage(parent, key),
    producer,
    childrenUnder: producer.externalId,
    thread: (signal) => inOrder(() => saved.reference ?? create(signal)),
    isNew: () => isNew,
  };
  return { destination, markInactive: () => inOrder(() => save({ isActive: false })) };
}
