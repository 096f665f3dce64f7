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

it("opens a tab for a login, which goes on in the browser with no command waiting", async () => {
  const { ada } = setup({ signedOut: true, login: "pending" });
  const { url } = await ada.run("auth", "login", "--no-wait");
  expect(await ada.open("auth", "status").exited).toMatchObject({ code: 2 });
  ada.configure({ login: "access_denied" });
  expect((await ada.run("auth", "status")).reason).toBe("terms_not_accepted");
  expect((await ada.run("auth", "login", "--no-wait")).status).toBe("access_denied");
  ada.configure({ login: "approved" });
  expect((await ada.run("auth", "status")).status).toBe("signed_in");
  expect(ada.openedTabs()).toEqual([url]);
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
