import * as z from "zod/mini";
import type { DeliverOptions, DeviceOptions, DeviceThread, Session } from "./api.ts";
import { openConnection } from "./connect/connection.ts";
import { close, flush } from "./connect/controls.ts";
import { sharedThread } from "./connect/describe.ts";
import { removeLeftovers } from "./connect/leftovers.ts";
import { createContext, type Context } from "./context.ts";
import { storageOf, type Binding } from "./device/binding.ts";
import type { HeldBinding } from "./device/bindings.ts";
import { wanted } from "./lifecycle.ts";
import { explain, refusal, toSessionError } from "./problems.ts";
import { backlogOf } from "./record/storage.ts";
import { createSession } from "./session.ts";

const STATUS = {
  sharing: "unfinished",
  recording: "connected",
  paused: "paused",
  off: "ended",
} as const;

export const contextFor = (options: DeviceOptions) =>
  createContext({ ...options, source: "delta-bridge", agent: { name: "Delta Bridge" } });

const factsOf = (binding: Binding, { givenPrivacy }: Context) => ({
  source: binding.source,
  scope: binding.scope,
  chatId: binding.chatId ?? null,
  thread: sharedThread(binding, givenPrivacy()),
  title: binding.title ?? null,
  status: STATUS[binding.mode],
});

/** Describes every thread, after calling `visit` on each that no session has open. */
async function eachThread(
  options: DeviceOptions,
  visit?: (binding: HeldBinding) => Promise<"removed" | undefined>,
  ids?: string[],
): Promise<DeviceThread[]> {
  const context = contextFor(options);
  const { bindings } = context;
  const scope = await context.scope();
  const threads: DeviceThread[] = [];
  for (const id of ids ?? (await bindings.ids())) {
    options.signal?.throwIfAborted();
    const unknown = { id, source: null, scope: null, chatId: null, thread: null, status: null };
    const entry: DeviceThread = {
      ...unknown,
      title: null,
      unsent: null,
      isOpen: false,
      problem: null,
    };
    let held: HeldBinding | undefined;
    try {
      const saved = await bindings.read(id);
      if (!saved || (options.scope !== undefined && saved.scope !== scope.key)) continue;
      await scope.remember();
      Object.assign(entry, factsOf(saved, context));
      held = await bindings.borrow(id);
      entry.isOpen = !held;
      if (held) {
        const outcome = await visit?.(held).catch(
          (error: unknown) => (entry.problem = explain(error)),
        );
        if (outcome === "removed") continue;
        const { unsent, title = held.value.title ?? null } = await backlogOf(storageOf(held));
        Object.assign(entry, factsOf(held.value, context), {
          unsent: wanted(held.value).delivers ? unsent : 0,
          title,
        });
      }
    } catch (error) {
      entry.problem = explain(error);
    } finally {
      await held?.release();
    }
    threads.push(entry);
  }
  return threads;
}

/** Every thread that this device has shared, joined or followed. It starts no process. */
export const listThreads = (options: DeviceOptions = {}) => eachThread(options);

/** Like `listThreads`, but only for these ids, in any scope. */
export const describeThreads = (ids: string[], options: DeviceOptions) =>
  eachThread({ ...options, scope: undefined }, undefined, ids);

/**
 * Opens a listed thread whose chat is not open, without its agent: to pause, unshare, leave, watch or
 * post to it. Close it soon, since the chat cannot resume meanwhile.
 */
export async function openListedThread(id: string, options: DeviceOptions = {}): Promise<Session> {
  const context = contextFor(options);
  const binding = await context.bindings.borrow(z.uuid().parse(id));
  if (binding) return createSession(context, binding);
  throw refusal("locked", "That chat is open.", "Use the chat itself.");
}

async function deliver(
  context: Context,
  binding: HeldBinding,
  { waitMs = 10_000, signal, onProgress }: DeliverOptions,
) {
  const connection = await openConnection(context, binding);
  context.onChanged(() => onProgress?.(connection.writer.unsent));
  const patience = new AbortController();
  const given = AbortSignal.any([patience.signal, ...(signal ? [signal] : [])]);
  let before = Infinity;
  const watchdog = setInterval(() => {
    if (connection.writer.unsent >= before) patience.abort();
    before = connection.writer.unsent;
  }, waitMs / 2);
  try {
    connection.reconcile();
    await flush({ context, connection, signal: given });
  } catch (error) {
    if (!patience.signal.aborted) throw error;
    const cause = "Delta has not confirmed that its server has everything.";
    const reason = connection.writer.stall?.error ?? connection.wishes.outage;
    throw reason
      ? toSessionError(reason)
      : refusal("offline", cause, "Check your connection, then try again.");
  } finally {
    clearInterval(watchdog);
    await close(connection, 0);
  }
}

/**
 * Delivers what closed chats left unsent, ends turns that a crash left open, and finishes pending
 * requests such as invitations. Resolves to every thread as it is afterwards, each with its own
 * `problem`.
 */
export const deliverUnsent = (options: DeliverOptions = {}) =>
  eachThread(options, async (binding) => {
    const context = contextFor(options);
    const { unsent, isTurnOpen } = await backlogOf(storageOf(binding));
    const { delivers, owed } = wanted(binding.value);
    if (owed.length > 0 || (delivers && (unsent > 0 || isTurnOpen)))
      await deliver(context, binding, options);
    return (await removeLeftovers(context, binding)) ? "removed" : undefined;
  });
