import { ABOUT_TEAMS, type Organization } from "@delta-bridge/session";
import { shortName, type Fact } from "../ui/words.ts";

/** What the teams dialog asks. */
export interface TeamChoices {
  /** Undefined stands for a new team. */
  organization: Organization | undefined;
  name: string;
  invite: string[];
  select: boolean;
}

export const nameOf = ({ name }: Pick<Organization, "name">): string => `“${shortName(name)}”`;

export const hasTeam = (organizations: Organization[]): boolean =>
  organizations.some(({ isPersonal }) => !isPersonal);

export const teamsButton = (hasTeam: boolean): string => (hasTeam ? "Teams…" : "Create a team…");

/** What will follow from these choices. */
export function beforeTeamChange({ organization, select }: TeamChoices): Fact[] {
  const members = organization?.isPersonal
    ? { icon: "user", text: ABOUT_TEAMS.personal }
    : { icon: "users", text: ABOUT_TEAMS.members };
  const threads = { icon: "pin", text: ABOUT_TEAMS.threadsStay };
  if (!select) return organization ? [members] : [members, threads];
  return [
    members,
    threads,
    { icon: "monitor", text: ABOUT_TEAMS.selecting },
    { icon: "lock", text: ABOUT_TEAMS.automatic },
  ];
}

/** The main button's text. */
export function actionOf({ organization, invite, select }: TeamChoices): string {
  if (!organization) return "Create team";
  if (invite.length > 0) return select ? "Invite and select" : "Invite";
  return select || organization.isPersonal ? "Select" : "Invite";
}

/** Shown when a chat's thread is in a different organization from the one that is chosen. */
export const staysIn = (organization: Pick<Organization, "name">): Fact => ({
  icon: "pin",
  text: `This chat's thread stays in ${nameOf(organization)}, where it was first shared. Invite people from outside it by their addresses.`,
});
