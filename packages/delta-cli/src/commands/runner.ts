import type * as z from "zod/mini";
import { DeltaCliError } from "../error.ts";
import type { Locator } from "../locate/locator.ts";
import type { Command } from "../process/arguments.ts";
import { startDeadline } from "../process/deadline.ts";
import { isJson, type Message } from "../process/messages.ts";
import { readAnswer, run, taskOf, type RunOptions } from "../process/run.ts";
import { takeSlot } from "../process/slots.ts";
import type { CallOptions } from "../types/options.ts";

interface StreamOptions extends CallOptions, Omit<RunOptions, "signal"> {
  /** The command runs until stopped, so the time limit covers only its first line. */
  endless?: boolean;
  /** The command waits for a person. Like an endless one, it takes no slot. */
  waitsForUser?: boolean;
}

/** Runs commands on whichever Delta the locator finds. */
export interface Runner {
  stream(command: Command, options?: StreamOptions): AsyncGenerator<Message[], void>;
  ask<T>(command: Command, schema: z.ZodMiniType<T>, options?: StreamOptions): Promise<T>;
  /** For a command whose output is not documented: only failure is read from it. */
  perform(command: Command, options?: CallOptions): Promise<void>;
}

export function createRunner(locator: Locator, defaultTimeoutMs: number): Runner {
  // The search for Delta takes no slot, because commands that wait for it may hold them all.
  async function* stream(command: Command, options: StreamOptions = {}) {
    const isLongLived = options.endless === true || options.waitsForUser === true;
    const freeSlot = isLongLived ? undefined : await takeSlot(taskOf(command), options);
    try {
      yield* streamNow(command, options);
    } finally {
      freeSlot?.();
    }
  }

  async function* streamNow(command: Command, options: StreamOptions) {
    const { timeoutMs = defaultTimeoutMs, endless } = options;
    const { signal, lift, release } = startDeadline(taskOf(command), timeoutMs, options.signal);
    try {
      const delta = await locator.locate(signal);
      for await (const messages of run(delta, command, { ...options, signal })) {
        if (endless && messages.some(isJson)) lift();
        yield messages;
      }
    } catch (error) {
      // Delta was moved or uninstalled since we found it.
      if (error instanceof DeltaCliError && error.code === "not_found") locator.forget();
      throw error;
    } finally {
      release();
    }
  }

  return {
    stream,
    ask: (command, schema, options) => readAnswer(command, schema, stream(command, options)),
    perform: (command, options) => drain(stream(command, options)),
  };
}

/** Reads and discards the remaining output, so that a failure at its end is thrown. */
export async function drain(messages: AsyncIterator<Message[]>): Promise<void> {
  while (!(await messages.next()).done);
}
