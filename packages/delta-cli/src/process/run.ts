import type * as z from "zod/mini";
import { badOutput } from "../error.ts";
import { toArguments, type Command } from "./arguments.ts";
import { startChild, type ChildOptions, type Executable } from "./child.ts";
import { explainExit, parseMessage, reportedIn } from "./failure.ts";
import type { Exit } from "./launch.ts";
import { isJson, readMessages, type Message, type ReadOptions } from "./messages.ts";

export const taskOf = (command: Command) => `delta ${command.name}`;

export interface RunOptions extends Pick<ChildOptions, "signal" | "graceMs">, ReadOptions {
  /** Whether a non-zero exit that follows an answer is normal for this command. */
  anyExit?: boolean;
  /** Called once the child is gone, however it ended. */
  onExit?: (exit: Exit) => void;
}

/**
 * Yields what a command prints, then throws if it failed. However the iteration ends, the child is
 * gone by then. Output that came before an abort is still yielded, since it may hold receipts.
 */
export async function* run(
  executable: Executable,
  command: Command,
  { signal, graceMs, anyExit = false, outlines, onExit }: RunOptions,
): AsyncGenerator<Message[], void> {
  const { input } = command;
  const child = startChild(executable, toArguments(command), { signal, graceMs, input });
  let printed = false;
  let answered = false;
  try {
    for await (const messages of readMessages(child.output, { outlines })) {
      const errors = messages.map(reportedIn);
      const reported = errors.find(Boolean);
      printed ||= messages.length > 0;
      answered ||= messages.some(isJson);
      yield reported ? messages.slice(0, errors.indexOf(reported)) : messages;
      if (reported) throw reported;
    }
    const exit = await child.exit;
    signal.throwIfAborted();
    const normal = exit.exitCode === 0 || (anyExit && answered && exit.exitCode !== undefined);
    if (!normal) throw await explainExit(taskOf(command), exit, { printed });
  } finally {
    child.stop();
    const exit = await child.exit;
    onExit?.(exit);
  }
}

/** The one answer of a command that prints it and exits. Lines of plain text around it are ignored. */
export async function readAnswer<T>(
  command: Command,
  schema: z.ZodMiniType<T>,
  output: AsyncIterable<Message[]>,
): Promise<T> {
  let answer: Message | undefined;
  for await (const messages of output) {
    if (answer?.json === undefined) answer = messages.find(isJson) ?? messages.at(-1) ?? answer;
  }
  if (!answer) throw badOutput(`${taskOf(command)} printed nothing`);
  return parseMessage(taskOf(command), schema, answer);
}
