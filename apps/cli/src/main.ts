import { CommanderError } from "commander";
import { fail, Failure } from "./output.ts";
import { createProgram } from "./program.ts";

const EXIT = { success: 0, failure: 1, usage: 2 };

const stopped = new AbortController();
// Commands wind down by themselves, so that mounts can upload and no child is left behind.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopped.abort());

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  stopped.abort();
  // A reader such as `head` may leave when it has seen enough.
  if (error.code === "EPIPE") return;
  fail(error, { json: false });
  process.exitCode = EXIT.failure;
});
process.stderr.on("error", () => undefined);

// Wrong usage is reported before any option has been parsed.
// What follows `--` belongs to an agent.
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
    const cure = "Run `delta-bridge --help`, or add --help to a command, to see what it takes.";
    fail(new Failure("usage", cause, cure), { json });
    process.exitCode = EXIT.usage;
  }
}
