import { Option, type Command } from "commander";
import { fail } from "../output.ts";
import { withPrivacyOptions } from "../share/privacy.ts";
import { acp, type AcpFlags } from "./acp.ts";

const EXAMPLES = `
Examples, as the agent command of an ACP client:
  delta-bridge acp --share --yes -- claude-agent-acp
  delta-bridge acp --join <link> --yes -- gemini --experimental-acp`;

export function addAcpCommand(program: Command, signal: AbortSignal): void {
  withPrivacyOptions(program.command("acp"))
    .description("run an ACP agent for any ACP client, connected to Delta")
    .usage("(--share | --join <thread>) [options] -- <agent command...>")
    .argument("<agent...>", "the command that starts the agent, after --")
    .addOption(new Option("--share", "give each session a thread of its own").conflicts("join"))
    .addOption(
      new Option("--visibility <who>", "who can open a shared thread")
        .choices(["private", "organization"])
        .default("private")
        .conflicts("join"),
    )
    .option("--join <thread>", "start each new session in this thread, with its files")
    .addOption(
      new Option(
        "--trust",
        "run the configuration in a joined thread's files without asking at the start",
      ).conflicts("share"),
    )
    .option("-y, --yes", "record without asking first")
    .addHelpText("after", EXAMPLES)
    .action(async (agent: string[], flags: AcpFlags, command: Command) => {
      if (!flags.share && !flags.join?.trim())
        command.error("Give --share, or --join with a thread");
      await acp(agent, flags, signal).catch((error: unknown) => {
        // Stdout belongs to the protocol, even with --json.
        fail(error, { json: false });
        process.exitCode = 1;
      });
    });
}
