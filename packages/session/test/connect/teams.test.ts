import { createDeltaCli } from "@delta-bridge/delta-cli";
import { expect, it } from "vitest";
import {
  automaticRecording,
  createTeam,
  findOrganization,
  inviteToTeam,
  listOrganizations,
  selectOrganization,
} from "../../src/index.ts";
import { createAgent, createWorld, turn } from "../world.ts";

function alone(settings = {}) {
  const world = createWorld({ organization: "personal", outsider: true, ...settings });
  const delta = createDeltaCli(world.ada.inProcess);
  const { stateDirectory } = world;
  const select = (organization) => selectOrganization(delta, organization, { stateDirectory });
  return { world, delta, select };
}

const invalid = { problem: { code: "invalid_team" } };

it.each(["omitted", "reported"])("knows a team when `personal` is %s", async (personalField) => {
  const { delta } = alone({ personalField });
  await createTeam(delta, " --Bo's\u00a0 Organization\n");
  await createTeam(delta, "bo's Organization");
  expect(await listOrganizations(delta)).toMatchObject([
    { name: "--Bo's Organization", isPersonal: false, isSelected: false },
    { name: "bo's Organization", isPersonal: false, isSelected: false },
    { name: "ada's Organization", isPersonal: true, isSelected: true },
  ]);
});

it("makes one team, though the answer is lost and the user tries again", async () => {
  const { world, delta } = alone();
  world.ada.breakNext("org create", { kind: "kill", when: "after" });
  expect(await createTeam(delta, "Café")).toMatchObject({ name: "Café" });
  for (const name of ["CAFE\u0301 ", "Ada’s Organization", " ", "a\u001b", "a".repeat(201)])
    await expect(createTeam(delta, name)).rejects.toMatchObject(invalid);
  expect(await listOrganizations(delta)).toHaveLength(2);
});

it("does not guess between two teams of one name", async () => {
  const { delta } = alone();
  await delta.createOrganization("Crew");
  const { organization } = await delta.createOrganization("crew");
  await expect(findOrganization(delta, "Crew")).rejects.toThrow("more than one");
  await expect(findOrganization(delta, "Cru")).rejects.toMatchObject(invalid);
  expect((await findOrganization(delta, organization.id)).name).toBe("crew");
});

it("invites more people than Delta takes at once, and says whom an outage left out", async () => {
  const { world, delta } = alone();
  const team = await createTeam(delta, "Crew");
  const emails = Array.from({ length: 23 }, (_, index) => `p${index}@example.com`);
  let calls = 0;
  function inviteToOrganization(...args) {
    if (++calls === 3) world.ada.configure({ offline: true });
    return delta.inviteToOrganization(...args);
  }
  const results = await inviteToTeam({ inviteToOrganization }, team, emails);
  expect(results).toMatchObject(
    emails.map((email, index) => ({ email, status: index < 20 ? "invited" : "failed" })),
  );
  await expect(inviteToTeam(delta, team, emails.slice(20))).rejects.toThrow(/disconnected/i);
});

it("keeps a chat in its own organization after another is selected", async () => {
  const { world, delta, select } = alone();
  const agent = createAgent();
  const session = await world.open(agent);
  await session.share();
  const team = await createTeam(delta, "Crew");
  await inviteToTeam(delta, team, ["bo@example.com"]);
  await select(team);

  await expect(
    session.share({ visibility: "organization", organization: team.id }),
  ).rejects.toMatchObject({ problem: { code: "organization_mismatch" } });
  expect(world.emulator.threads()).toMatchObject([{ visibility: "private" }]);

  const { url } = await session.share({ visibility: "organization" });
  agent.emit(...turn("Still here", "Yes"));
  await session.flush();
  expect(JSON.stringify(world.records())).toContain("Still here");
  expect(() => world.emulator.teammate("bo").send(url, "Hello")).toThrow();
});

it("opens no vault's new chats to a team that the user never chose for them", async () => {
  const { world, delta, select } = alone();
  const { stateDirectory } = world;
  const vaults = ["one", "two"].map((scope) =>
    automaticRecording({ stateDirectory, scope, directory: stateDirectory }),
  );
  const modes = () => Promise.all(vaults.map((vault) => vault.mode()));
  await vaults[0].setMode("organization");
  await vaults[1].setMode("off");

  await select(await findOrganization(delta, undefined));
  expect(await modes()).toEqual(["organization", "off"]);
  expect(await select(await createTeam(delta, "Crew"))).toEqual({ isAutomaticNarrowed: true });
  expect(await modes()).toEqual(["private", "off"]);
});
