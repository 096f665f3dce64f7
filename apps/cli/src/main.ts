import { CommanderError } from "commander";
import { fail, Failure } from "./output.ts";
import { createProgram } from "./program.ts";

const EXIT = { success: 0, failure: 1, usage: 2 };

const stopped = new AbortController();
// Abort instead of exiting, so that mounts can finish uploading and no child process is left.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopped.abort());

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  stopped.abort();
  // A reader such as `head` may close the pipe early, which is not a failure.
  if (error.code === "EPIPE") return;
  fail(error, { json: false });
  process.exitCode = EXIT.failure;
});
process.stderr.on("error", () => undefined);

// Look for --json by hand, because wrong usage is reported before the options are parsed. Arguments
// after `--` belong to the agent.
const json = process.argv.find((word) => word === "--json" || word === "--") === "--json";

try {
  await createProgram(stopped.signal).parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) {
    fail(error, { json });
    process.exitCode = EXIT.failure;
  } else if (error.exitCode !== EXIT.success) {
    const cause =
      error.code === "commander.help"
        ? "No command was given"
        : error.message.replace("error: ", "");
    const isTooEarly = error.code === "commander.unknownOption" && process.argv[2]?.startsWith("-");
    const cure = isTooEarly
      ? "Options go after the command. `delta-bridge --help` lists the commands."
      : "Run `delta-bridge --help`, or add --help to a command, to see what it takes.";
    fail(new Failure("usage", cause, cure), { json });
    process.exitCode = EXIT.usage;
  }
}
