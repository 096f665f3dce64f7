import type * as z from "zod/mini";
import { DeltaCliError } from "../error.ts";
import type { Locator } from "../locate/locator.ts";
import type { Command } from "../process/arguments.ts";
import { startDeadline } from "../process/deadline.ts";
import { isJson, type Message } from "../process/messages.ts";
import { readAnswer, run, taskOf, type RunOptions } from "../process/run.ts";
import type { CallOptions } from "../types/options.ts";

export interface StreamOptions extends CallOptions, Omit<RunOptions, "signal"> {
  /** The command runs until stopped, so the time limit covers only its first line. */
  endless?: boolean;
}

/** Runs commands on whichever Delta the locator finds. */
export interface Runner {
  stream(command: Command, options?: StreamOptions): AsyncGenerator<Message[], void>;
  ask<T>(command: Command, schema: z.ZodMiniType<T>, options?: StreamOptions): Promise<T>;
  /** For a command whose output is not documented: only failure is read from it. */
  perform(command: Command, options?: CallOptions): Promise<void>;
}

export function createRunner(locator: Locator, defaultTimeoutMs: number): Runner {
  async function* stream(command: Command, options: StreamOptions = {}) {
    const { timeoutMs = defaultTimeoutMs, endless, graceMs, anyExit } = options;
    const { signal, lift, release } = startDeadline(taskOf(command), timeoutMs, options.signal);
    try {
      const delta = await locator.locate(signal);
      for await (const messages of run(delta, command, { signal, graceMs, anyExit })) {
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

/** Reads to the end, for the sake of any failure there. */
export async function drain(messages: AsyncIterator<Message[]>): Promise<void> {
  while (!(await messages.next()).done);
}
