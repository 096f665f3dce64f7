import { openSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { ReadStream, WriteStream } from "node:tty";
import { Failure } from "../output.ts";

const CURE = "Add --yes before the -- to record without being asked.";

const [INPUT, OUTPUT] =
  process.platform === "win32" ? ["\\\\.\\CONIN$", "\\\\.\\CONOUT$"] : ["/dev/tty", "/dev/tty"];

function openTerminal() {
  try {
    // Windows needs both read and write access to set a console's mode.
    return {
      input: new ReadStream(openSync(INPUT, "r+")),
      output: new WriteStream(openSync(OUTPUT, "r+")),
    };
  } catch {
    const cause = "The agent was not started, since there is no terminal in which to ask you first";
    throw new Failure("consent_required", cause, CURE);
  }
}

/** Resolves if the user agrees. Stdin and stdout are the client's, so it asks the terminal itself. */
export async function askOnTerminal(question: string, signal: AbortSignal): Promise<void> {
  const { input, output } = openTerminal();
  const terminal = createInterface({ input, output });
  // Ctrl-C and Ctrl-D reject the question, and mean no.
  const answer = await terminal.question(`${question} [y/N] `, { signal }).catch(() => "");
  terminal.close();
  input.destroy();
  output.destroy();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new Failure("declined", "The agent was not started", CURE);
}
