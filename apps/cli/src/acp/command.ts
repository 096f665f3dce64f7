import { Option, type Command } from "commander";
import { notBlank } from "../arguments.ts";
import { withFolderOptions } from "../files/options.ts";
import { fail } from "../output.ts";
import { withPrivacyOptions } from "../share/privacy.ts";
import { acp } from "./acp.ts";
import type { AcpFlags } from "./flags.ts";

const EXAMPLES = `
Examples, as the agent command of an ACP client:
  delta-bridge acp --share --yes -- claude-agent-acp
  delta-bridge acp --share --files ~/vault/Launch --remote <url> --yes -- claude-agent-acp
  delta-bridge acp --join <link> --into ~/vault/Launch --yes -- gemini --experimental-acp`;

const forJoin = (flags: string, description: string) =>
  new Option(flags, description).conflicts("share");

export function addAcpCommand(program: Command, signal: AbortSignal): void {
  const command = withPrivacyOptions(program.command("acp"))
    .description("run an ACP agent for any ACP client, connected to Delta")
    .usage("(--share | --join <thread>) [options] -- <agent command...>")
    .argument("<agent...>", "the command that starts the agent, after --")
    .addOption(new Option("--share", "give each session a thread of its own").conflicts("join"))
    .addOption(
      new Option("--visibility <who>", "who can open a shared thread")
        .choices(["private", "organization"])
        .default("private")
        .conflicts("join"),
    );
  withFolderOptions(command, "with --share: also keep this folder in sync with the thread")
    .addOption(
      new Option(
        "--join <thread>",
        "start each new session in this thread, with its files",
      ).conflicts("files"),
    )
    .addOption(
      forJoin("--into <dir>", "an empty or new folder for a joined thread's files").argParser(
        notBlank,
      ),
    )
    .addOption(
      forJoin("--worktree <name>", "which folder to take, if the thread has several").argParser(
        notBlank,
      ),
    )
    .addOption(
      forJoin("--without-files", "join the conversation only").conflicts([
        "into",
        "worktree",
        "trust",
      ]),
    )
    .addOption(
      forJoin(
        "--trust",
        "run the set-up script and configuration in a joined thread's files without asking at the start",
      ),
    )
    .option("-y, --yes", "record without asking first")
    .addHelpText("after", EXAMPLES)
    .action(async (agent: string[], flags: AcpFlags) => {
      if (!flags.share && !flags.join?.trim())
        command.error("Give --share, or --join with a thread");
      await acp(agent, flags, signal).catch((error: unknown) => {
        // Stdout belongs to the protocol, even with --json.
        fail(error, { json: false });
        process.exitCode = 1;
      });
    });
}
