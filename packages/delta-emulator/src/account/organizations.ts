import { join } from "node:path";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { Ledger } from "../storage/ledger.ts";
import { emailOf } from "./people.ts";

export interface Organization {
  id: string;
  name: string;
  personal: boolean;
  /** The addresses of those who made it or were invited. */
  members: string[];
}

/** The organization that every user is in, unless set up as an outsider. */
export const teamId = "org_team";

const team: Organization = { id: teamId, name: "Example Team", personal: false, members: [] };

const personalOf = (user: string): Organization => ({
  id: `org_personal_${user}`,
  name: `${user}'s Organization`,
  personal: true,
  members: [emailOf(user)],
});

const ledgerOf = ({ server }: Context) => new Ledger<Organization[]>(join(server, "organizations"));

export function changeOrganizations<Result extends { state: Organization[] }>(
  context: Context,
  decide: (organizations: Organization[]) => Result,
): Result {
  return ledgerOf(context).commit((organizations = [team]) => decide(organizations));
}

/** The organizations that the user is a member of. */
export function organizationsOf(context: Context): Organization[] {
  const { user, settings } = context;
  return [...(ledgerOf(context).read() ?? [team]), personalOf(user)].filter(
    ({ id, members }) => (id === teamId && !settings.outsider) || members.includes(emailOf(user)),
  );
}

export function selectedId({ user, settings: { organization } }: Context): string | undefined {
  if (organization === "none") return undefined;
  if (organization === "personal") return personalOf(user).id;
  return organization === "team" ? teamId : organization;
}

/** The organization with this ID, by default the selected one. The user must be a member. */
export function requireOrganization(context: Context, id = selectedId(context)): Organization {
  if (id === undefined) {
    const message = "no organization is selected; run `delta org switch`";
    throw new CommandError("organization_required", message);
  }
  const organization = organizationsOf(context).find((candidate) => candidate.id === id);
  if (organization) return organization;
  throw new CommandError("organization_not_member", `not a member of organization ${id}`);
}
