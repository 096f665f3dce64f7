import { join } from "node:path";
import type { Subagent } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import type { Context } from "../context.ts";
import { listDirectory, nameFor, readStored, stored, writeStored } from "../device/stored.ts";
import { createQueue } from "../queue.ts";
import type { Destination } from "./destination.ts";
import { outgoingFor } from "./outgoing.ts";
import { childStorage, type Storage } from "./store.ts";

const childSchema = stored({
  name: z.string(),
  files: z.enum(["shared", "isolated", "none"]),
  /** The only way to address the child. It cannot be built from anything else. */
  reference: z.optional(z.string()),
  /** False once all is delivered, so that a restart need not open its outbox. */
  isActive: z.boolean(),
});

type Saved = z.infer<typeof childSchema>;

/** An agent's own ids are free text, and so no names for folders. */
export const keyOf = ({ id }: Pick<Subagent, "id">) => nameFor(id, 16);

const fileOf = (parent: Storage, key: string) => join(parent.childrenDirectory, key, "child.json");

export const readChild = (parent: Storage, key: string) =>
  readStored(childSchema, fileOf(parent, key));

export const writeChild = (parent: Storage, key: string, child: Saved) =>
  writeStored(fileOf(parent, key), child);

/** The children that may have something left to deliver. */
export async function activeChildren(parent: Storage) {
  const keys = await listDirectory(parent.childrenDirectory);
  const found = await Promise.all(
    keys.map(async (key) => ({ key, child: await readChild(parent, key) })),
  );
  return found.flatMap(({ key, child }) => (child?.isActive ? { key, child } : []));
}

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
  let saved: Saved = found ?? {
    version: 1,
    name: await cleanName(context, name),
    files,
    isActive: true,
  };
  const save = (changes: Partial<Saved>) =>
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
