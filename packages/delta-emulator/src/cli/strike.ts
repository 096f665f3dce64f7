import type { CommandFault } from "../computer/faults.ts";
import { CommandError, disconnected, EarlyExit } from "../errors.ts";
import type { CommandContext } from "./command.ts";
import { createLifetime } from "./lifetime.ts";

const garbage = Buffer.from('<html>502 Bad Gateway</html>\n\u0000\u00ff{"\n', "latin1");

function withTornEnd(output: Buffer): Buffer {
  const lastLine = output.lastIndexOf("\n", -2) + 1;
  return output.subarray(0, Math.floor((lastLine + output.length) / 2));
}

async function hang(context: CommandContext): Promise<void> {
  const wakeUps = createLifetime(context).wakeUps();
  while (!(await wakeUps.next()).done);
}

/** Ends a command with an injected fault. `withheld` is what the command was about to print. */
export async function strike(
  context: CommandContext,
  { kind = "error", error }: CommandFault,
  withheld: string | Uint8Array = "",
): Promise<never> {
  const { process } = context;
  if (kind === "error") throw error ? CommandError.from(error) : disconnected();
  if (kind === "garbage") {
    await process.write("stdout", garbage);
    throw new EarlyExit();
  }
  if (kind === "torn") {
    const output = withheld.length > 0 ? withheld : '{"operation":"unfinished"}\n';
    await process.write("stdout", withTornEnd(Buffer.from(output)));
  }
  if (kind === "hang") await hang(context);
  return process.die();
}

/** A context in which the command takes effect, and then fails instead of printing its answer. */
export const strikingAtOutput = (context: CommandContext, fault: CommandFault): CommandContext => ({
  ...context,
  process: { ...context.process, write: (_, data) => strike(context, fault, data) },
});
