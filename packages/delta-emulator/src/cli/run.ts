import { commands } from "../commands/index.ts";
import { isSignedIn, openContext } from "../computer/context.ts";
import { takeFault } from "../computer/faults.ts";
import { logInvocation } from "../computer/invocations.ts";
import { defaultSettings, type Settings } from "../computer/settings.ts";
import { CommandError, disconnected, messageOf, UsageError } from "../errors.ts";
import { parseArguments } from "./arguments.ts";
import { printEnvelope, printLines, printPretty } from "./output.ts";

const usage = `Usage: delta-emulator [--json] <command>

Commands:
${[...commands.keys()].map((name) => `  ${name}`).join("\n")}

DELTA_EMULATOR_SERVER (a folder) is the service, DELTA_EMULATOR_HOME (a folder) is this computer,
and DELTA_EMULATOR_USER is who is signed in.
`;

/** Runs one command line, and sets the exit code. */
export async function run(argv: string[]): Promise<void> {
  const json = argv[0] === "--json";
  const words = argv.slice(json ? 1 : 0);
  if (words[0] === "--help" || words[0] === "--version") {
    process.stdout.write(words[0] === "--help" ? usage : "delta 0.22.0 (emulator)\n");
    return;
  }

  const name = words.slice(0, 2).join(" ");
  let settings = defaultSettings();
  try {
    const command = commands.get(name);
    if (!command) throw new UsageError(`unrecognized subcommand '${name}'\n\n${usage}`);
    const context = openContext(process.env);
    settings = context.settings;
    logInvocation(context.home, { argv, pid: process.pid });

    const args = parseArguments(words.slice(2), command);
    if (!command.anonymous && !isSignedIn(context)) {
      throw new CommandError("authentication_required", "not signed in; run `delta auth login`");
    }
    // An append takes its own fault, which can strike in mid-batch.
    const fault = name === "thread append" ? undefined : takeFault(context.home, name);
    if (fault) throw fault.error ? CommandError.from(fault.error) : disconnected();

    const answer = await command.run(context, args);
    if (!answer) return;
    await (json && !command.pretty
      ? printLines([answer], settings)
      : printPretty(answer, settings));
  } catch (error) {
    // A watch ends with a single line, whatever other errors look like.
    if (name === "thread watch") settings = { ...settings, errorFormat: "compact" };
    await report(error, json, settings);
  }
}

async function report(error: unknown, json: boolean, settings: Settings): Promise<void> {
  if (error instanceof UsageError) {
    process.stderr.write(`error: ${error.message}\n`);
    process.exitCode = 2;
    return;
  }
  const failure =
    error instanceof CommandError
      ? error
      : new CommandError("failed", messageOf(error), { reason: "emulator" });
  if (json) await printEnvelope(failure, settings);
  if (!json || settings.errorStream === "stdout") {
    process.stderr.write(`delta: ${failure.message}\n`);
  }
  process.exitCode = settings.errorExitCode;
}
