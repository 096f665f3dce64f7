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

it("runs no hook of a teammate's, in either direction, before the user has trusted it", async () => {
  await using stage = await createStage({ Hello: ["Hi."] });
  const [first, second] = ["first", "second"].map((name) => join(stage.directory, name));
  const [adaAnswers, boAnswers] = [answering(false), answering(false, true)];
  const ada = await stage.desk("ada", {
    git: true,
    generation: "next",
    confirmTrust: adaAnswers.confirmTrust,
  });
  const bo = await stage.desk("bo", {
    confirmTrust: boAnswers.confirmTrust,
    settings: { permissionMode: "full" },
  });
  // The direct mount adds nothing to Git, so its new folders sync only under this answer.
  stage.emulator.computer("ada", { untrackedFolders: "synced" });
  await plantHook(ada.vault, first);
  const { url } = await ada.share({ visibility: "organization" });

  const { agent } = await bo.join(url);
  expect(bo.view.coordinator.getEffectivePermissionMode()).toBe("standard");
  await bo.view.type("Hello");
  expect(existsSync(first)).toBe(false);
  expect(stage.model.requests).toEqual([]);
  expect(JSON.stringify(boAnswers.questions)).toContain(`touch ${first}`);
  await bo.view.type("Hello");
  expect(existsSync(first)).toBe(true);
  await bo.view.type("Hello");
  expect(boAnswers.questions).toHaveLength(2);

  // It reaches Ada's vault, where even a chat that is not shared would run it.
  await plantHook(agent.directory, second);
  await writeFile(join(agent.directory, "arrived.md"), "");
  await expect.poll(() => existsSync(join(ada.vault, "arrived.md"))).toBe(true);
  const unshared = await ada.openPanel({ blank: true });
  await unshared.view.type("Hello");
  expect(adaAnswers.questions).toMatchObject([
    { items: [{ path: ".claude/settings.json", change: "changed" }] },
  ]);
  expect(existsSync(second)).toBe(false);
});
