import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { privatePhrase } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { handoffScript, PROMPTS } from "../src/handoff-script.ts";
import { createStage } from "../src/stage.ts";
import { runningOn, watchAs } from "./watching.ts";

const noteIn = (folder) => readFile(join(folder, "Notes/Garden.md"), "utf8");
const count = (text, part) => text.split(part).length - 1;

it("passes one note back and forth between two real agents", async () => {
  await using stage = await createStage({ ...handoffScript(), Thanks: ["Any time."] });
  const ada = await stage.desk("ada", { git: true, generation: "release" });
  const bo = await stage.desk("bo", { generation: "next" });
  const asked = (prompt) => stage.model.requests.findLast(({ typed }) => typed.includes(prompt));

  const { url } = await ada.share({ visibility: "organization" });
  await ada.view.type(PROMPTS.fix);
  await ada.session.flush();

  const joined = await bo.join(url);
  await bo.view.type(PROMPTS.check);
  expect(asked(PROMPTS.check).prompt).toMatch(/"Ada" wrote:\n> Fix the typo[^]*> \+Plant tomatoes/);
  expect(JSON.stringify(asked(PROMPTS.check).messages.at(-1))).toContain(
    "3\\tPlant tomatoes in May",
  );
  expect(JSON.stringify(asked(PROMPTS.check).messages)).not.toContain(privatePhrase);
  await joined.session.flush();

  const cy = watchAs(stage, "cy", url);
  const interrupted = ada.view.type(PROMPTS.plan);
  await expect.poll(() => cy.lines().at(-1)).toContain("January");
  const { pid } = ada.view.coordinator._activeProc;
  await Promise.all([bo.view.type(PROMPTS.add), interrupted]);
  expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);
  await expect.poll(() => ada.session.state.takeover).toEqual({ by: "Bo" });
  await expect.poll(() => noteIn(ada.vault)).toContain("chard and garlic");

  await joined.session.flush();
  await expect.poll(() => ada.session.state.working).toBeNull();
  await ada.view.type(PROMPTS.recap);
  await ada.view.type("Thanks");
  expect(asked(PROMPTS.recap).prompt).toContain("> Garlic is in the north bed.");
  const conversation = JSON.stringify(asked("Thanks").messages);
  expect(count(conversation, "Garlic is in the north bed.")).toBe(1);
  expect(count(conversation, PROMPTS.add)).toBe(1);
  expect(count(conversation, PROMPTS.check)).toBe(1);

  await expect.poll(() => cy.lines().at(-1)).toBe("agent_message: Any time.");
  expect(cy.lines().filter((line) => line.startsWith("user_message"))).toEqual(
    [...Object.values(PROMPTS), "Thanks"].map((prompt) => `user_message: ${prompt}`),
  );
  await Promise.all([ada.close(), joined.session.close()]);
  expect([...runningOn(stage, "ada"), ...runningOn(stage, "bo")]).toEqual([]);
});
