import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import { transition, type LifecycleEvent } from "../lifecycle.ts";
import { refusal } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { BINDING_VERSION, bindingSchema, type Binding, type Details } from "./binding.ts";
import { acquireLock, tryLock, type Lock } from "./lock.ts";
import { listDirectory, nameFor, readStored, removeStored, stored, writeStored } from "./stored.ts";

/** Identifies one chat on this device. */
type ChatKey = Pick<Binding, "source" | "scope" | "chatId">;

/** A binding whose lock is held. */
export interface HeldBinding {
  readonly value: Binding;
  /** The folder for all that belongs to this binding. */
  readonly directory: string;
  /** Whether it was made just now, rather than read from disk. */
  readonly isNew: boolean;
  /** Changes `value` at once, and resolves when that is on disk. */
  apply(event: LifecycleEvent): Promise<void>;
  /** The same, for the fields that lifecycle transitions do not change. */
  note(details: Details): Promise<void>;
  release(): Promise<void>;
  /** Releases and deletes the binding, with all that is in its folder. */
  discard(): Promise<void>;
}

const pointerSchema = stored({ externalId: z.uuid() });

/** This device's bindings: `threads/<external id>/`, found through a pointer in `chats/`. */
export function createBindings(stateDirectory: string) {
  const directoryOf = (externalId: string) => join(stateDirectory, "threads", externalId);
  const fileOf = (externalId: string) => join(directoryOf(externalId), "binding.json");
  const lockOf = (externalId: string) => join(directoryOf(externalId), "lock");
  const lock = (externalId: string, signal: AbortSignal) => acquireLock(lockOf(externalId), signal);
  const read = (externalId: string) => readStored(bindingSchema, fileOf(externalId));

  const pointerOf = ({ source, scope, chatId }: ChatKey) =>
    join(stateDirectory, "chats", `${nameFor(JSON.stringify([source, scope, chatId]))}.json`);

  async function save(binding: Binding, previous?: Binding) {
    await writeStored(fileOf(binding.externalId), { ...binding, version: BINDING_VERSION });
    if (binding.chatId === undefined) return;
    if (binding.chatId === previous?.chatId && existsSync(pointerOf(binding))) return;
    const pointer = { version: 1, externalId: binding.externalId };
    await writeStored(pointerOf(binding), pointer);
  }

  function hold(initial: Binding, unlock: Lock, isNew: boolean): HeldBinding {
    const inOrder = createQueue();
    let value = initial;
    let saved = initial;

    function become(next: Binding) {
      if (!isDeepStrictEqual(next, value)) value = next;
      return inOrder(async () => {
        const latest = value;
        if (latest === saved) return;
        // Saving recreates a deleted folder, so the lock in it must be taken again first.
        if (!existsSync(fileOf(latest.externalId))) await unlock.restore();
        await save(latest, saved);
        saved = latest;
      });
    }

    return {
      get value() {
        return value;
      },
      directory: directoryOf(initial.externalId),
      isNew,
      apply: (event) => become(transition(value, event)),
      note: (details) => become({ ...value, ...details }),
      release: () => inOrder(unlock),
      async discard() {
        const pointer = await readStored(pointerSchema, pointerOf(value));
        if (pointer?.externalId === value.externalId) await removeStored(pointerOf(value));
        await inOrder(unlock);
        await removeStored(directoryOf(value.externalId));
      },
    };
  }

  async function open(externalId: string, unlock: Lock) {
    try {
      const binding = await read(externalId);
      if (binding) return hold(binding, unlock, false);
      const cause = `This chat was shared, but its saved state in ${directoryOf(externalId)} is gone.`;
      throw refusal("state_lost", cause, "Continue in a new thread to go on sharing.");
    } catch (error) {
      await unlock();
      throw error;
    }
  }

  async function find(chat: ChatKey, signal: AbortSignal): Promise<HeldBinding | undefined> {
    if (chat.chatId === undefined) return undefined;
    const pointer = await readStored(pointerSchema, pointerOf(chat));
    return pointer && open(pointer.externalId, await lock(pointer.externalId, signal));
  }

  async function create(fields: Omit<Binding, "version" | "externalId">, signal: AbortSignal) {
    const binding: Binding = { version: BINDING_VERSION, externalId: randomUUID(), ...fields };
    const unlock = await lock(binding.externalId, signal);
    try {
      await save(binding);
    } catch (error) {
      await unlock();
      throw error;
    }
    return hold(binding, unlock, true);
  }

  return {
    find,
    read,
    directoryOf,
    /** A chat's binding as it is on disk, whoever holds it. */
    peek: async (chat: ChatKey) => {
      const pointer = await readStored(pointerSchema, pointerOf(chat));
      return pointer && read(pointer.externalId);
    },
    ids: async () =>
      (await listDirectory(join(stateDirectory, "threads"))).filter(
        (id) => z.uuid().safeParse(id).success,
      ),
    /** Locks and opens the binding, unless a session holds it. */
    async borrow(externalId: string) {
      const unlock = await tryLock(lockOf(externalId));
      return unlock && open(externalId, unlock);
    },
    /** Lets the chat be shared anew. Its old folder stays. */
    forget: (chat: ChatKey) => removeStored(pointerOf(chat)),
    /** Two processes that share one chat at once end up with one binding. */
    async findOrCreate(fields: Parameters<typeof create>[0], signal: AbortSignal) {
      if (fields.chatId === undefined) return create(fields, signal);
      const unlock = await acquireLock(`${pointerOf(fields)}.lock`, signal);
      try {
        return (await find(fields, signal)) ?? (await create(fields, signal));
      } finally {
        await unlock();
      }
    },
  };
}

export type Bindings = ReturnType<typeof createBindings>;
