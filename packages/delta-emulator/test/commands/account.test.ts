import { expect, it } from "vitest";
import { setup } from "../support.ts";

it("treats an empty user as signed out", async () => {
  const result = await setup().computer("").open("auth", "status").exited;
  expect(result).toMatchObject({ code: 1, stdout: '{"status":"signed_out"}\n' });
});

it("finishes a login once it is approved", async () => {
  const { ada } = setup({ signedOut: true, login: "pending" });
  const { login_id } = await ada.run("auth", "login", "--no-wait");
  const wait = ada.open("auth", "wait", login_id);
  ada.configure({ login: "approved" });
  await wait.until({ status: "signed_in" });
  expect((await ada.run("auth", "status")).account.login).toBe("ada");
});

it("creates an organization that invited people can switch to", async () => {
  const { ada, bo } = setup();
  const { organization } = await ada.run("org", "create", "--", "Garden");
  expect(organization.current).toBe(false);
  expect((await bo.run("org", "switch", organization.id)).error.code).toBe(
    "organization_not_member",
  );

  const invite = ada.open(
    "org",
    "invite",
    "--org",
    organization.id,
    "--",
    "bo@example.com",
    "nobody",
  );
  expect((await invite.exited).code).toBe(1);
  await bo.run("org", "switch", organization.id);
  expect((await bo.run("org", "current")).organization.name).toBe("Garden");
});
