import {
  changeOrganizations,
  organizationsOf,
  requireOrganization,
  selectedId,
  type Organization,
} from "../account/organizations.ts";
import { emailOf, invite, requireFewEnough } from "../account/people.ts";
import type { Command } from "../cli/command.ts";
import { requireConnection, type Context } from "../computer/context.ts";
import { changeSettings } from "../computer/settings.ts";
import { CommandError } from "../errors.ts";

const describe = (context: Context, { id, name, personal }: Organization) => ({
  id,
  name,
  current: id === selectedId(context),
  personal: context.settings.personalField === "reported" ? personal : undefined,
});

export const orgList: Command = {
  run: (context) => ({
    operation: "listed",
    organizations: organizationsOf(context).map((organization) => describe(context, organization)),
  }),
};

export const orgCurrent: Command = {
  run: (context) => ({
    operation: "current",
    organization: describe(context, requireOrganization(context)),
  }),
};

export const orgSwitch: Command = {
  positionals: ["ID"],
  run(context, args) {
    const organization = describe(context, requireOrganization(context, args.get("ID")));
    changeSettings(context.home, { organization: organization.id });
    return { operation: "switched", organization: { ...organization, current: true } };
  },
};

export const orgCreate: Command = {
  positionals: ["NAME"],
  run(context, args) {
    requireConnection(context);
    const { created } = changeOrganizations(context, (all) => {
      const created = {
        id: `org_${all.length}`,
        name: args.get("NAME"),
        personal: false,
        members: [emailOf(context.user)],
      };
      return { state: [...all, created], created };
    });
    return { operation: "created", organization: describe(context, created) };
  },
};

export const orgInvite: Command = {
  positionals: ["EMAIL..."],
  options: { org: "text" },
  run(context, args) {
    requireConnection(context);
    requireFewEnough(context, args.positionals);
    const { id } = requireOrganization(context, args.optional("org"));
    const { results } = changeOrganizations(context, (all) => {
      const organization = all.find((candidate) => candidate.id === id);
      if (!organization) {
        throw new CommandError("failed", "a personal organization has no other members");
      }
      const { members, results } = invite(organization.members, args.positionals);
      organization.members = members;
      return { state: all, results };
    });
    if (results.some(({ status }) => status === "failed")) context.process.setExitCode(1);
    return { operation: "invited", results };
  },
};
