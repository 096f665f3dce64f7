import { scriptedClaude } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createStage } from "../src/stage.ts";
import { runningOn, watchAs } from "./watching.ts";

const query = '@@BOJU {"query":"tags","mode":"inject","path":"Notes/Garden.md"}';

async function setUp(stage, generation) {
  const script = {
    Slow: [`Looking.\n${query}`, { hold: "slow" }, "Late."],
    Other: ["Started.", { hold: "other" }, "Finished."],
    BOJU_VAULT_RESPONSE: [{ hold: "follow-up" }, "Followed up."],
  };
  const claude = await scriptedClaude({ home: stage.directory, script });
  return { claude, ada: await stage.desk("ada", { generation, claude }) };
}

it.each(["release", "next"])(
  "a takeover stops the turn and its follow-up (%s)",
  async (generation) => {
    await using stage = await createStage({});
    const { ada } = await setUp(stage, generation);
    const { url } = await ada.session.share({ visibility: "organization" });
    const cy = watchAs(stage, "cy", url);
    const turn = ada.view.type("Slow");
    await expect.poll(cy.lines).toContain("agent_message: Looking.");

    stage.emulator.teammate("bo").send(url, "My turn");
    // No hold is ever released, so this resolves only if both processes are stopped.
    await turn;
    await ada.session.flush();
    expect(ada.view.busy).toBe(false);
    await expect.poll(() => cy.view.turn).toMatchObject({ state: "running", user: { name: "Bo" } });
    expect(
      stage.emulator
        .records(url)
        .filter(({ update, user }) => user === "ada" && update.state === "running"),
    ).toHaveLength(1);

    await ada.close();
    expect(runningOn(stage, "ada")).toEqual([]);
  },
);

it("keeps two panels on two threads apart", async () => {
  await using stage = await createStage({});
  const { ada: one, claude } = await setUp(stage, "next");
  const two = await one.openPanel({ blank: true });
  const [first, second] = await Promise.all(
    [one, two].map(({ session }) => session.share({ visibility: "organization" })),
  );
  const turns = [one.view.type("Slow"), two.view.type("Other")];
  const watches = [first, second].map(({ url }) => watchAs(stage, "cy", url));
  await expect.poll(() => watches.map(({ lines }) => lines().length)).toEqual([2, 2]);

  stage.emulator.teammate("bo").send(first.url, "Only for the first");
  await turns[0];
  expect(two.view.busy).toBe(true);
  await claude.release("other");
  await turns[1];
  await two.view.type("Other again");

  expect((await claude.calls()).at(-1).prompt).not.toContain("Only for the first");
  await expect
    .poll(() => watches[1].lines().slice(0, 3))
    .toEqual(["user_message: Other", "agent_message: Started.", "agent_message: Finished."]);
  expect(two.session.state.takeover).toBeNull();
  await Promise.all([one.close(), two.close()]);
  expect(runningOn(stage, "ada")).toEqual([]);
});
