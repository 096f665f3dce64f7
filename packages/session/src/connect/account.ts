import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { Binding } from "../device/binding.ts";
import { problemOf, SessionError } from "../problems.ts";

type Account = Binding["account"];

export async function signedInAccount(delta: DeltaCli, signal?: AbortSignal): Promise<Account> {
  return accountOf(await delta.authStatus({ signal }));
}

/** Who is signed in. Throws with the cure if nobody is. */
export function accountOf(auth: Awaited<ReturnType<DeltaCli["authStatus"]>>): Account {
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
    /** Asks Delta only when there is doubt. */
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

/** The organization with the given id, or else the one selected in Delta. */
export async function chooseOrganization(delta: DeltaCli, id?: string, signal?: AbortSignal) {
  const { organizations } = await delta.listOrganizations({ signal });
  const chosen = organizations.find((each) => (id === undefined ? each.current : each.id === id));
  if (chosen) return chosen;
  throw new SessionError(
    id === undefined
      ? problemOf("organization_required", "No Delta organization is selected")
      : problemOf("organization_not_member", `You are not a member of the organization ${id}`),
  );
}
