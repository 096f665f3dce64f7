import { createHash, randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { createQueue } from "../queue.ts";
import { bindingSchema, type Binding, type HeldBinding } from "./binding.ts";
import { acquireLock } from "./lock.ts";
import { readStored, stored, writeStored } from "./stored.ts";

type Chat = Pick<Binding, "source" | "scope" | "chatId">;

const pointerSchema = stored({ externalId: z.uuid() });

/** This device's bindings: `threads/<external id>/`, found through a pointer in `chats/`. */
export function createBindings(stateDirectory: string) {
  const directoryOf = (externalId: string) => join(stateDirectory, "threads", externalId);
  const fileOf = (externalId: string) => join(directoryOf(externalId), "binding.json");
  const lock = (externalId: string, signal: AbortSignal) =>
    acquireLock(join(directoryOf(externalId), "lock"), signal);

  function pointerOf({ source, scope, chatId }: Chat) {
    const key = createHash("sha256").update(JSON.stringify([source, scope, chatId]));
    return join(stateDirectory, "chats", `${key.digest("hex").slice(0, 32)}.json`);
  }

  async function save(binding: Binding, previous?: Binding) {
    await writeStored(fileOf(binding.externalId), binding);
    if (binding.chatId === undefined || binding.chatId === previous?.chatId) return;
    const pointer = { version: 1, externalId: binding.externalId };
    await writeStored(pointerOf(binding), pointer);
  }

  function hold(initial: Binding, unlock: () => Promise<void>, isNew: boolean): HeldBinding {
    const inOrder = createQueue();
    let value = initial;
    let saved = initial;
    return {
      get value() {
        return value;
      },
      directory: directoryOf(initial.externalId),
      isNew,
      update(changes) {
        value = { ...value, ...changes };
        return inOrder(async () => {
          const latest = value;
          if (latest !== saved) await save(latest, saved);
          saved = latest;
        });
      },
      release: () => inOrder(unlock),
      discard: () =>
        inOrder(unlock).then(() => rm(directoryOf(initial.externalId), { recursive: true })),
    };
  }

  async function find(chat: Chat, signal: AbortSignal): Promise<HeldBinding | undefined> {
    if (chat.chatId === undefined) return undefined;
    const pointer = await readStored(pointerSchema, pointerOf(chat));
    if (!pointer) return undefined;
    const unlock = await lock(pointer.externalId, signal);
    let binding: Binding | undefined;
    try {
      binding = await readStored(bindingSchema, fileOf(pointer.externalId));
    } finally {
      if (!binding) await unlock();
    }
    return binding && hold(binding, unlock, false);
  }

  async function create(fields: Omit<Binding, "version" | "externalId">, signal: AbortSignal) {
    const binding: Binding = { version: 1, externalId: randomUUID(), ...fields };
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
