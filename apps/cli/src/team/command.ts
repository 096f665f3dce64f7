import type { Command } from "commander";
import { collect, notBlank } from "../arguments.ts";
import { create, invite, list, select, type TeamFlags } from "./team.ts";

/** Includes the common options, which commander gives to `team` wherever they are typed. */
const flagsOf = (command: Command) => command.optsWithGlobals<TeamFlags>();

export function addTeamCommand(program: Command, signal: AbortSignal): void {
  const team = program
    .command("team")
    .description("list your organizations, create a team, invite to one, or select one")
    .configureHelp({ ...program.configureHelp(), showGlobalOptions: true })
    .action((flags: TeamFlags) => list(flags, signal));

  team
    .command("create")
    .description("create a team, and leave the selected organization as it is")
    .argument("<name>", "its name, in quotes if it has spaces", notBlank)
    .option("--invite <email...>", "people to invite to it", collect)
    .action((name: string, _, command: Command) => create(name, flagsOf(command), signal));

  team
    .command("invite")
    .description("invite people to a team")
    .argument("<email...>", "their addresses", collect)
    .option("--team <name>", "the team's name or id (default: the selected one)", notBlank)
    .action((emails: string[], _, command: Command) => invite(emails, flagsOf(command), signal));

  team
    .command("select")
    .description("choose the organization of new threads, for all of Delta on this computer")
    .argument("<name>", "an organization's name or id", notBlank)
    .action((name: string, _, command: Command) => select(name, flagsOf(command), signal));
}
