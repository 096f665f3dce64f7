import type * as z from "zod/mini";
import { badOutput, DeltaCliError } from "../error.ts";
import type { Command } from "../process/arguments.ts";
import { onAbort } from "../process/deadline.ts";
import { parseMessage } from "../process/failure.ts";
import { wasKilled } from "../process/launch.ts";
import { isJson, type Message } from "../process/messages.ts";
import { taskOf } from "../process/run.ts";
import type { Mount } from "../types/client.ts";
import type { CallOptions } from "../types/options.ts";
import { drain, type Runner } from "./runner.ts";

const READY_TIMEOUT_MS = 600_000;
// Delta gives its last upload 5 s, and may then have checkouts to delete.
const UPLOAD_GRACE_MS = 15_000;

/** Resolves at the ready line. The caller's signal can stop the mount at any time after, too. */
export async function startMount<Ready>(
  runner: Runner,
  command: Command,
  schema: z.ZodMiniType<Ready>,
  { signal, timeoutMs = READY_TIMEOUT_MS }: CallOptions = {},
): Promise<Mount<Ready>> {
  const task = taskOf(command);
  const stopping = new AbortController();
  const release = onAbort(signal, () => stopping.abort(signal?.reason));
  let isKilled = false;
  const messages = runner.stream(command, {
    signal: stopping.signal,
    timeoutMs,
    graceMs: UPLOAD_GRACE_MS,
    endless: true,
    onExit: (exit) => (isKilled = wasKilled(exit)),
  });

  let ready: Ready;
  try {
    ready = parseMessage(task, schema, await firstJson(task, messages));
  } catch (error) {
    await messages.return();
    release();
    throw error;
  }

  const ended = drain(messages)
    .then(
      () => badOutput(`${task} ended by itself`),
      (error: unknown) =>
        error instanceof DeltaCliError ? error : badOutput(`${task} broke`, error),
    )
    .then((error) => (stopping.signal.aborted ? undefined : error))
    .finally(release);
  const stop = async () => {
    stopping.abort();
    await ended;
  };
  return { ready, ended, wasKilled: ended.then(() => isKilled), stop };
}

// Not `for await`, since leaving that loop would stop the mount.
async function firstJson(task: string, messages: AsyncIterator<Message[], void>): Promise<Message> {
  for (;;) {
    const next = await messages.next();
    if (next.done) throw badOutput(`${task} ended before it was ready`);
    const first = next.value.find(isJson);
    if (first) return first;
  }
}
