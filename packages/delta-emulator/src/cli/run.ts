import { commands } from "../commands/index.ts";
import { isSignedIn, openContext } from "../computer/context.ts";
import { takeFault } from "../computer/faults.ts";
import { logInvocation } from "../computer/invocations.ts";
import { defaultSettings, type Settings } from "../computer/settings.ts";
import { CommandError, EarlyExit, messageOf, UsageError } from "../errors.ts";
import { uploadInBackground } from "../offline/upload.ts";
import type { Process } from "../process/process.ts";
import { addEntry, removeEntry } from "../process/table.ts";
import { syncAfterExit } from "../sync/after-exit.ts";
import { parseArguments } from "./arguments.ts";
import { printEnvelope, printLines, printPretty, type Printer } from "./output.ts";
import { strike, strikingAtOutput } from "./strike.ts";

const usage = `Usage: delta-emulator [--json] <command>

Commands:
${[...commands.keys()].map((name) => `  ${name}`).join("\n")}

DELTA_EMULATOR_SERVER (a folder) is the service, DELTA_EMULATOR_HOME (a folder) is this computer,
and DELTA_EMULATOR_USER is who is signed in.
`;

/** Runs one command line, and sets the exit code. */
export async function run(process: Process): Promise<void> {
  const { argv, pid } = process;
  const json = argv[0] === "--json";
  const words = argv.slice(json ? 1 : 0);
  if (words[0] === "--help" || words[0] === "--version") {
    await process.write("stdout", words[0] === "--help" ? usage : "delta 0.22.0 (emulator)\n");
    return;
  }

  const nameLength = commands.has(words[0] ?? "") ? 1 : 2;
  const name = words.slice(0, nameLength).join(" ");
  let settings: Settings | undefined;
  try {
    const command = commands.get(name);
    if (!command) throw new UsageError(`unrecognized subcommand '${name}'\n\n${usage}`);
    const context = { ...openContext(process.env), process };
    settings = context.settings;
    addEntry(context.server, { home: context.home, argv, pid });
    process.onEnd(() => removeEntry(context.server, pid));
    logInvocation(context.home, { argv, pid });

    if (json && command.plain) throw new UsageError(`'--json' cannot be used with '${name}'`);
    const args = parseArguments(words.slice(nameLength), command);
    if (!command.anonymous && !isSignedIn(context)) {
      throw new CommandError("authentication_required", "not signed in; run `delta auth login`");
    }
    uploadInBackground(context);
    // Not before a remount: syncing now would decide conflicts that the `remount` setting should.
    if (name !== "worktree mount") syncAfterExit(context);
    // `thread append` takes its own fault from the queue, since that can occur in mid-batch.
    const fault = name === "thread append" ? undefined : takeFault(context.home, name);
    if (fault && fault.when !== "after") await strike(context, fault);
    const running = fault ? strikingAtOutput(context, fault) : context;

    const answer = await command.run(running, args);
    if (!answer) return;
    await (json && !command.pretty ? printLines([answer], running) : printPretty(answer, running));
  } catch (error) {
    if (error instanceof EarlyExit) return;
    settings ??= defaultSettings();
    // A watch always prints its error on one line, whatever `errorFormat` says.
    if (name === "thread watch") settings = { ...settings, errorFormat: "compact" };
    await report(error, json, { process, settings });
  }
}

async function report(error: unknown, json: boolean, printer: Printer): Promise<void> {
  const { process, settings } = printer;
  if (error instanceof UsageError) {
    await process.write("stderr", `error: ${error.message}\n`);
    process.setExitCode(2);
    return;
  }
  const failure =
    error instanceof CommandError
      ? error
      : new CommandError("failed", messageOf(error), { reason: "emulator" });
  if (json) await printEnvelope(failure, printer);
  if (!json || settings.errorStream === "stdout") {
    await process.write("stderr", `delta: ${failure.message}\n`);
  }
  process.setExitCode(settings.errorExitCode);
}
