import {
  ABOUT_TEAMS,
  createTeam,
  explain,
  findOrganization,
  inviteToTeam,
  listOrganizations,
  readAddresses,
  selectOrganization,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { Failure, print, printJson } from "../output.ts";
import { describeInvitation } from "../words.ts";

export interface TeamFlags extends CommonOptions {
  invite?: string[];
  team?: string;
}

export const CREATE_HINT = "To share with a group, run `delta-bridge team create NAME`.";
export const SELECT_HINT = "`delta-bridge team` lists your teams, and `team select` chooses one.";

function report({ json }: CommonOptions, result: object, lines: string[]) {
  if (json) printJson(result);
  else print(...lines.map(inertLine));
}

export async function list(flags: TeamFlags, signal: AbortSignal): Promise<void> {
  const { delta } = await openEnvironment(flags);
  const organizations = await listOrganizations(delta, { signal });
  const rows = organizations.map(({ id, name, isPersonal, isSelected }) => {
    const notes = [id, isPersonal && "personal", isSelected && "selected"].filter(Boolean);
    return `${name} (${notes.join(", ")})`;
  });
  const hasTeam = organizations.some(({ isPersonal }) => !isPersonal);
  report(flags, { organizations }, hasTeam ? rows : [...rows, "", CREATE_HINT]);
}

export async function create(name: string, flags: TeamFlags, signal: AbortSignal): Promise<void> {
  // Check the addresses first: a typo must not leave a team behind, since no command deletes one.
  const emails = readAddresses(flags.invite?.join("\n") ?? "");
  const { delta } = await openEnvironment(flags);
  const team = await createTeam(delta, name, { signal });
  const invitations = await inviteToTeam(delta, team, emails, { signal }).catch(
    (error: unknown) => {
      const { code, cause } = explain(error);
      const cure = `Invite people with \`delta-bridge team invite EMAIL --team ${team.id}\`.`;
      throw new Failure(code, `The team was created. ${cause}`, cure);
    },
  );
  report(flags, { team, invitations }, [
    `Created ${team.name}.`,
    ...invitations.map(describeInvitation),
    "",
    ABOUT_TEAMS.members,
    ABOUT_TEAMS.threadsStay,
    `To share a chat in it, add \`--team ${team.id}\` to \`share\`.`,
    `To make it the default, run \`delta-bridge team select ${team.id}\`.`,
  ]);
  if (invitations.some(({ status }) => status === "failed")) process.exitCode = 1;
}

export async function invite(typed: string[], flags: TeamFlags, signal: AbortSignal) {
  const emails = readAddresses(typed.join("\n"));
  const { delta } = await openEnvironment(flags);
  const team = await findOrganization(delta, flags.team, { signal });
  if (team.isPersonal) {
    const cure = `Name a team with --team. ${CREATE_HINT}`;
    throw new Failure("not_a_team", `${inertLine(team.name)} is a personal organization`, cure);
  }
  const invitations = await inviteToTeam(delta, team, emails, { signal });
  report(flags, { team, invitations }, [
    `Team: ${team.name}`,
    ...invitations.map(describeInvitation),
    "",
    ABOUT_TEAMS.members,
  ]);
  if (invitations.some(({ status }) => status === "failed")) process.exitCode = 1;
}

export async function select(name: string, flags: TeamFlags, signal: AbortSignal): Promise<void> {
  const { delta, stateDirectory } = await openEnvironment(flags);
  const organization = await findOrganization(delta, name, { signal });
  const outcome = await selectOrganization(delta, organization, { stateDirectory, signal });
  report(flags, { organization: { ...organization, isSelected: true }, ...outcome }, [
    `Selected ${organization.name}.`,
    "",
    ABOUT_TEAMS.selecting,
    ABOUT_TEAMS.threadsStay,
    ...(outcome.isAutomaticNarrowed ? [ABOUT_TEAMS.narrowed] : []),
  ]);
}
