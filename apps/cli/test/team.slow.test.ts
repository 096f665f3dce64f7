import { expect, it } from "vitest";
import { setup, transcriptOf } from "./setup.ts";

const alone = { organization: "personal", outsider: true };

it("takes someone from signing in alone to a thread that their new team can open", async () => {
  const { run, json, share, emulator, ada } = await setup({ ...alone, signedOut: true });
  const cli = (...args) => run([...args, "--emulator"]);
  const login = await cli("login");
  expect(login.stdout).toBe("Signed in as ada.");
  expect(ada.openedTabs()).toEqual([/https:\S+/.exec(login.stderr)[0]]);
  expect((await cli("doctor")).stdout).toContain("delta-bridge team create");
  expect((await cli("team", "invite", "bo@example.com")).stderr).toContain("personal organization");

  const created = await cli("team", "create", "Field Crew", "--invite", "Bo <bo@example.com>");
  expect(created.stdout).toMatch(/^Created Field Crew\.\nInvited bo@example\.com\./);
  const flags = ["--visibility", "organization", "--team", "field crew"];
  const { url } = await share(transcriptOf("plain"), flags);
  expect(() => emulator.teammate("bo").send(url, "Hello")).not.toThrow();

  const selected = await json(["team", "--emulator", "select", "Field Crew"]);
  expect(selected).toMatchObject({ exitCode: 0, organization: { name: "Field Crew" } });
  const again = await json(["team", "invite", "bo@example.com", "cy@example.com", "--emulator"]);
  expect(again).toMatchObject({
    exitCode: 1,
    invitations: [{ status: "failed" }, { status: "invited" }],
  });
});

it("creates no team when an address is mistyped", async () => {
  const { json, ada } = await setup(alone);
  const { error } = await json(["team", "create", "Crew", "--invite", "bo", "--emulator"]);
  expect(error.code).toBe("invalid_address");
  expect(ada.invocations()).toEqual([]);
});
