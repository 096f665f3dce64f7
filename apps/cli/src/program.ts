import { readAddresses } from "@delta-bridge/session";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAcpCommand } from "./acp/command.ts";
import { collect, notBlank, wholeNumber } from "./arguments.ts";
import { doctor, type DoctorFlags } from "./doctor.ts";
import type { CommonOptions } from "./environment.ts";
import { files, type FilesFlags } from "./files/files.ts";
import { withFolderOptions } from "./files/options.ts";
import { open, search, type SearchFlags } from "./find.ts";
import { examplesOf, helpStyles } from "./help.ts";
import { login } from "./login.ts";
import { hasColour } from "./output.ts";
import { withPrivacyOptions } from "./share/privacy.ts";
import { listRecent } from "./share/recent.ts";
import { share, type ShareFlags } from "./share/share.ts";
import { addTeamCommand } from "./team/command.ts";
import { flush, status } from "./threads.ts";
import { watch, type WatchFlags } from "./watch/watch.ts";

const withCommonOptions = (command: Command) =>
  command
    .option("--delta <path>", "the Delta CLI to run (default: search for it)", notBlank)
    .addOption(
      new Option("--emulator", "use an emulator of Delta, with no account").conflicts("delta"),
    )
    .option(
      "--state-dir <dir>",
      "where this device's threads and unsent records are kept",
      notBlank,
    )
    .addOption(
      new Option("--store <kind>", "how a new thread keeps unsent records").choices([
        "file",
        "sqlite",
      ]),
    )
    .option("--json", "print JSON, failures included");

/**
 * Rejects sharing options when no chat is named. A script whose chat argument was missing, or
 * swallowed by `--invite`, would otherwise list the chats and seem to succeed.
 */
function requireOnlyListing(command: Command) {
  const allowed = ["--limit", ...withCommonOptions(new Command()).options.map(({ long }) => long)];
  const stray = command.options.find(
    (option) =>
      command.getOptionValueSource(option.attributeName()) === "cli" &&
      !allowed.includes(option.long),
  );
  if (stray) command.error(`Give a transcript or a session id before ${String(stray.long)}`);
}

/** The command line. Wrong usage throws a `CommanderError`, which the caller reports. */
export function createProgram(signal: AbortSignal): Command {
  const program = new Command("delta-bridge")
    .description(manifest.description)
    .version(manifest.version)
    .configureHelp(helpStyles)
    .configureOutput({
      outputError: () => undefined,
      getOutHasColors: () => hasColour(process.stdout),
      getErrHasColors: () => hasColour(process.stderr),
    })
    .addHelpText("afterAll", ({ command }) => examplesOf(command.name()))
    .exitOverride();

  program
    .command("doctor")
    .description("check the Delta CLI, its contract, your sign-in and your organization")
    .option("--probe", "then try Delta on a private scratch thread, and print a report")
    .option("-y, --yes", "probe without asking first")
    .action((flags: DoctorFlags, command: Command) => {
      if (flags.yes && !flags.probe) command.error("--yes goes with --probe");
      return doctor(flags, signal);
    });

  program
    .command("login")
    .description("sign in to Delta in your browser")
    .action((flags: CommonOptions) => login(flags, signal));

  addTeamCommand(program, signal);

  const sharing = withPrivacyOptions(program.command("share"))
    .summary("share a stored BojuBot or Claude Code chat, or list the recent ones")
    .description("share a stored BojuBot or Claude Code chat, or what is new in it")
    .argument(
      "[transcript]",
      "a transcript file or a Claude session id (default: list recent chats)",
      notBlank,
    )
    .addOption(
      new Option("--visibility <who>", "who can open the thread")
        .choices(["private", "organization"])
        .default("private"),
    )
    .option("--invite <email...>", "people who can also open it", collect)
    .option("--team <name>", "a new thread's organization (default: the selected one)", notBlank);
  withFolderOptions(sharing, "also sync this folder with the thread, once")
    .option(
      "--exclude-flagged",
      "keep files that look private out for good, instead of holding them",
    )
    .option("--no-everything", "go back to the defaults, in a thread that was sent more")
    .option("--new-thread", "share all of it in a new thread, if the old one cannot go on")
    .option("--dry-run", "print exactly what would be shared, and share nothing")
    .option("-y, --yes", "share without asking first")
    .option("--limit <count>", "how many recent chats to list (default: 20)", wholeNumber)
    .action((transcript: string | undefined, flags: ShareFlags, command: Command) => {
      if (transcript !== undefined) {
        return share(
          transcript,
          { ...flags, invite: readAddresses(flags.invite?.join("\n") ?? "") },
          signal,
        );
      }
      requireOnlyListing(command);
      return listRecent(flags, signal);
    });

  program
    .command("watch")
    .description("follow a thread")
    .argument("<thread>", "a link, a share id or a thread id", notBlank)
    .option("--once", "print what is there and exit")
    .addOption(new Option("--markdown", "print Markdown").conflicts("json"))
    .action((thread: string, flags: WatchFlags) => watch(thread, flags, signal));

  program
    .command("search")
    .summary("search the threads that Delta has on this computer, or list them")
    .description("search the titles and messages of the threads that Delta has on this computer")
    .argument("[term...]", "all must match, and a|b means either (default: list every thread)")
    .option("--limit <count>", "how many threads to print (default: 50)", wholeNumber)
    .action((terms: string[], flags: SearchFlags) => search(terms, flags, signal));

  program
    .command("open")
    .description("show a thread in the Delta app")
    .argument("<thread>", "a link, a share id or a thread id", notBlank)
    .action((thread: string, flags: CommonOptions) => open(thread, flags, signal));

  program
    .command("files")
    .summary("list held and replaced files, or restore one")
    .description("list this device's shared and joined folders, what is held and what was replaced")
    .argument("[folder]", "only this folder", notBlank)
    .option("--restore <id>", "put this version of a file back", notBlank)
    .addOption(
      new Option(
        "--limit <count>",
        "how many versions to list for a folder (default: 20, or all with --json)",
      )
        .argParser(wholeNumber)
        .conflicts("restore"),
    )
    .action((folder: string | undefined, flags: FilesFlags) => files(folder, flags, signal));

  program
    .command("status")
    .description("list this device's threads and their unsent records")
    .action((flags: CommonOptions) => status(flags, signal));

  program
    .command("flush")
    .description("deliver the unsent records of chats that are not open")
    .action((flags: CommonOptions) => flush(flags, signal));

  addAcpCommand(program, signal);

  program.commands.forEach(withCommonOptions);
  return program;
}
