import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { Binding } from "../device/binding.ts";
import { problemOf, refusal, SessionError } from "../problems.ts";

type Account = Binding["account"];

export type AuthState = Awaited<ReturnType<DeltaCli["authStatus"]>>;

/** Where to accept Delta's terms, if that is what the account lacks. */
export const termsPageOf = (auth: AuthState): string | null =>
  auth.status === "access_denied" && auth.reason === "terms_not_accepted" ? auth.url : null;

export async function signedInAccount(delta: DeltaCli, signal?: AbortSignal): Promise<Account> {
  return accountOf(await delta.authStatus({ signal }));
}

/** The account that is signed in. If there is none, throws an error that says how to sign in. */
export function accountOf(auth: AuthState): Account {
  const terms = termsPageOf(auth);
  if (terms) {
    const cause = "You have not accepted Delta's terms yet.";
    throw refusal("terms_not_accepted", cause, `Accept them at ${terms} to finish signing in.`);
  }
  switch (auth.status) {
    case "signed_in":
      return { id: auth.account.account_id, login: auth.account.login ?? auth.account.account_id };
    case "access_denied":
      throw new SessionError({
        code: "access_denied",
        cause: `Delta refused your account: ${auth.message ?? "it gave no reason"}`,
        cure: auth.url ? `Open ${auth.url} to resolve it.` : "Open the Delta app to resolve it.",
      });
    case "wrong_account":
      throw new SessionError(
        problemOf("authentication_required", "Delta is signed in to the wrong account"),
      );
    default:
      throw new SessionError(
        problemOf("authentication_required", "You are not signed in to Delta"),
      );
  }
}

export type AccountGuard = ReturnType<typeof guardAccount>;

/** One account's records must never go out under another's name. */
export function guardAccount(delta: DeltaCli, owner: Account, isConfirmed: boolean) {
  return {
    /** Checks that this account is still signed in. Once it is, asks Delta again only after `doubt()`. */
    async confirm(signal: AbortSignal) {
      if (isConfirmed) return;
      const { id, login } = await signedInAccount(delta, signal);
      isConfirmed = id === owner.id;
      if (isConfirmed) return;
      const cause = `This chat was connected by ${owner.login}, but Delta is signed in as ${login}`;
      throw new SessionError(problemOf("wrong_account", cause));
    },
    doubt() {
      isConfirmed = false;
    },
  };
}

/** An organization that the user belongs to. */
export interface Organization {
  id: string;
  name: string;
  /** It has no other members, and can get none. */
  isPersonal: boolean;
  /** Whether new threads go in it, on this computer. */
  isSelected: boolean;
}

export async function organizationsOf(
  delta: DeltaCli,
  login: string,
  signal?: AbortSignal,
): Promise<Organization[]> {
  const { organizations } = await delta.listOrganizations({ signal });
  return organizations.map(({ id, name, personal, current }) => ({
    id,
    name,
    isPersonal: personal ?? name === `${login}'s Organization`,
    isSelected: current,
  }));
}

/** The organization with the given id, or else the one selected in Delta. */
export function chooseOrganization(organizations: Organization[], id?: string): Organization {
  const chosen = organizations.find((each) =>
    id === undefined ? each.isSelected : each.id === id,
  );
  if (chosen) return chosen;
  throw new SessionError(
    id === undefined
      ? problemOf("organization_required", "No Delta organization is selected")
      : problemOf("organization_not_member", `You are not a member of the organization ${id}`),
  );
}

/** Refuses another organization: a thread cannot move, so the wrong people would be let in. */
export function requireSameOrganization({ organization }: Binding, asked: string | undefined) {
  if (asked === undefined || organization === undefined || asked === organization) return;
  const cause = "This chat's thread is in another organization, and a thread cannot be moved";
  throw new SessionError(problemOf("organization_mismatch", cause));
}
