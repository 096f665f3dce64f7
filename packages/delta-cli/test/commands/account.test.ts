import { expect, it } from "vitest";
import { envelope, failureOf, print, scriptedDelta } from "../support/scripts.ts";

it.each([
  [{ status: "signed_out" }, 1],
  [{ status: "signing_in" }, 2],
  [{ status: "access_denied", reason: "terms_not_accepted", message: "Accept", url: "u" }, 1],
])("takes %j with exit %i as an answer", async (state, exit) => {
  const { delta } = scriptedDelta(`${print(state)}; exit ${exit}`);
  expect(await delta.authStatus()).toEqual(state);
});

it("gives every address's result when an invitation fails the command", async () => {
  const results = [
    { status: "invited", email: "a@example.com" },
    { status: "failed", email: "b", reason: "invalid", message: "not an address" },
  ];
  const { delta } = scriptedDelta(`${print({ operation: "invited", results })}; exit 1`);
  expect(await delta.inviteToOrganization(["a@example.com", "b"])).toEqual({ results });
});

it("never invites a retry that could create a second organization", async () => {
  const { delta } = scriptedDelta(`${print(envelope("failed", true))}; exit 1`);
  expect((await failureOf(delta.createOrganization("Acme"))).retryable).toBe(false);
});

it.each([{}, { login: null }])("accepts an account with %j for a login", async (login) => {
  const { delta } = scriptedDelta(
    print({ status: "signed_in", account: { account_id: "a", ...login } }),
  );
  expect((await delta.authStatus()).account).toEqual({ account_id: "a" });
});
