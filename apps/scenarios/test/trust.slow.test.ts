import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createStage } from "../src/stage.ts";

async function plantHook(folder, marker) {
  const hooks = {
    UserPromptSubmit: [{ hooks: [{ type: "command", command: `touch ${marker}` }] }],
  };
  await mkdir(join(folder, ".claude"), { recursive: true });
  await writeFile(join(folder, ".claude/settings.json"), JSON.stringify({ hooks }));
}

function answering(...answers) {
  const questions = [];
  const confirmTrust = async (question) => answers[questions.push(question) - 1];
  return { questions, confirmTrust };
}

it("runs no hook of a teammate's, for the owner or a joiner, before the user has trusted it", async () => {
  await using stage = await createStage({ Hello: ["Hi."] });
  const [first, second] = ["first", "second"].map((name) => join(stage.directory, name));
  const boAnswers = answering(false);
  const ada = await stage.desk("ada", { generation: "next" });
  const bo = await stage.desk("bo", {
    confirmTrust: boAnswers.confirmTrust,
    settings: { permissionMode: "full" },
  });
  const { url } = await ada.share({ visibility: "organization" });
  const heldFor = ({ state }) => state.files.held.map(({ path }) => path);
  /** Cy has no gate: her tools write straight into Delta's checkout. */
  async function plantAsCy(marker) {
    const mount = await stage.deltaOf("cy").mountThread(url, { owner: "cy" });
    await plantHook(mount.ready.worktrees[0].directory, marker);
    await mount.stop();
  }
  await plantAsCy(first);

  const { session } = await bo.join(url);
  expect(JSON.stringify(boAnswers.questions)).toContain(`touch ${first}`);
  expect(bo.view.coordinator.getEffectivePermissionMode()).toBe("standard");
  await expect.poll(() => heldFor(ada.session)).toEqual([".claude/settings.json"]);
  await bo.view.type("Hello");
  await ada.view.type("Hello");
  expect(existsSync(first)).toBe(false);
  await session.approveFiles();
  await bo.view.type("Hello");
  expect(existsSync(first)).toBe(true);

  // Trusting one hook does not let in the next.
  await plantAsCy(second);
  await expect.poll(() => heldFor(session)).toEqual([".claude/settings.json"]);
  await bo.view.type("Hello");
  expect(existsSync(second)).toBe(false);
  expect(boAnswers.questions).toHaveLength(1);
});
