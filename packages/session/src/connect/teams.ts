import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { Invitation } from "../api.ts";
import { narrowAutomaticRecording } from "../device/automatic/index.ts";
import { defaultStateDirectory } from "../device/state-directory.ts";
import { MAX_INVITATIONS } from "../lifecycle.ts";
import { explain, refusal, toSessionError } from "../problems.ts";
import { inertLine } from "../render/inert.ts";
import {
  chooseOrganization,
  organizationsOf,
  signedInAccount,
  type Organization,
} from "./account.ts";

// A team is an organization that can have other members.

/** What the user should hear when they make a team, invite to one, or select an organization. */
export const ABOUT_TEAMS = {
  personal: "A personal organization has no other members.",
  members:
    "Members can open and edit every thread that is shared with the whole team, earlier ones too.",
  threadsStay:
    "The threads that you already have do not move. Each stays in its organization, and its chat goes on as before.",
  selecting:
    "The selection is for all of Delta on this computer. New threads go in the selected organization unless you choose another.",
  automatic:
    "Any vault that is set to record new chats for your organization will record them privately instead.",
  narrowed:
    "Automatic recording for your organization has changed to private. To open new chats to this one, choose that again in the vault's settings.",
};

interface Cancellable {
  signal?: AbortSignal | undefined;
}

const MAX_NAME_LENGTH = 200;

const fail = (error: unknown): never => {
  throw toSessionError(error);
};

const tidy = (name: string) => name.normalize().replace(/\s+/g, " ").trim();
const folded = (name: string) => tidy(name).replaceAll("’", "'").toLowerCase();
const named = (organizations: Organization[], name: string) =>
  organizations.filter((each) => folded(each.name) === folded(name));

/** The organizations that the user belongs to. */
export async function listOrganizations(
  delta: DeltaCli,
  { signal }: Cancellable = {},
): Promise<Organization[]> {
  const { login } = await signedInAccount(delta, signal).catch(fail);
  return organizationsOf(delta, login, signal).catch(fail);
}

/** The organization with this id or name, in any case. Without one, the selected organization. */
export async function findOrganization(
  delta: DeltaCli,
  idOrName: string | undefined,
  options: Cancellable = {},
): Promise<Organization> {
  const all = await listOrganizations(delta, options);
  if (idOrName === undefined || all.some(({ id }) => id === idOrName.trim()))
    return chooseOrganization(all, idOrName?.trim());
  const matches = named(all, idOrName);
  const [match, another] = matches;
  if (match && !another) return match;
  const listed = (match ? matches : all).map(({ id, name }) => `${name} (${id})`).join(", ");
  throw refusal(
    "invalid_team",
    `You are in ${match ? "more than one" : "no"} organization called “${inertLine(idOrName)}”.`,
    `Name one of these: ${inertLine(listed)}.`,
  );
}

/** Creates a team and does not select it. A name in use is refused, so a repeat makes no second. */
export async function createTeam(
  delta: DeltaCli,
  typedName: string,
  { signal }: Cancellable = {},
): Promise<Organization> {
  const name = tidy(typedName);
  if (name === "" || name.length > MAX_NAME_LENGTH || /[\p{Cc}\p{Cs}]/u.test(name)) {
    const cause = `A team's name has 1 to ${MAX_NAME_LENGTH} characters, and no control characters.`;
    throw refusal("invalid_team", cause, "Choose another name.");
  }
  const namesake = async () => named(await listOrganizations(delta, { signal }), name)[0];
  if (await namesake()) {
    const cause = `You are already in an organization called “${inertLine(name)}”.`;
    throw refusal("invalid_team", cause, "Invite people to that one, or choose another name.");
  }
  try {
    const { organization: made } = await delta.createOrganization(name, { signal });
    return { id: made.id, name: made.name, isPersonal: false, isSelected: made.current };
  } catch (error) {
    // Only the answer may have been lost.
    const made = await namesake().catch(() => undefined);
    if (made) return made;
    const { code, cause } = explain(error);
    throw refusal(code, cause, "Look whether Delta has the team before you try again.");
  }
}

/** Gives a result for each address. Rejects only if Delta has answered for none. */
export async function inviteToTeam(
  delta: DeltaCli,
  team: Organization,
  emails: string[],
  { signal }: Cancellable = {},
): Promise<Invitation[]> {
  const answered: Invitation[] = [];
  for (let start = 0; start < emails.length; start += MAX_INVITATIONS) {
    const batch = emails.slice(start, start + MAX_INVITATIONS);
    try {
      // Always by id: the selection can change at any time.
      const options = { organization: team.id, signal };
      answered.push(...(await delta.inviteToOrganization(batch, options)).results);
    } catch (error) {
      const { code, cause, cure } = explain(error);
      if (start === 0) throw refusal(code, `Delta did not confirm the invitations: ${cause}`, cure);
      const message = `Delta did not confirm it: ${cause}`;
      const rest = emails.slice(start);
      return [...answered, ...rest.map((email) => ({ email, status: "failed" as const, message }))];
    }
  }
  return answered;
}

/**
 * Selects an organization for the whole computer. A bound chat names its own, so it is unaffected.
 * Consent to record new chats for one organization is not consent for the next, so it is narrowed.
 */
export async function selectOrganization(
  delta: DeltaCli,
  { id }: Organization,
  options: Cancellable & { stateDirectory?: string | undefined } = {},
): Promise<{ isAutomaticNarrowed: boolean }> {
  const { signal, stateDirectory = defaultStateDirectory() } = options;
  const { isSelected } = await findOrganization(delta, id, { signal });
  if (isSelected) return { isAutomaticNarrowed: false };
  // First, so that no chat can start between the two steps.
  const isAutomaticNarrowed = await narrowAutomaticRecording(stateDirectory).catch(fail);
  await delta.switchOrganization(id, { signal }).catch((error: unknown) => {
    const { code, cause, cure } = explain(error);
    const also = isAutomaticNarrowed ? " Automatic recording has already changed to private." : "";
    throw refusal(code, cause + also, cure);
  });
  return { isAutomaticNarrowed };
}
