import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { joinThread } from "@delta-bridge/session";
import { execa } from "execa";
import { expect, it } from "vitest";
import { handoffScript, PROMPTS } from "../src/handoff-script.ts";
import { createStage } from "../src/stage.ts";
import { acpDesk } from "../test/acp-desk.ts";
import { runningOn, watchAs } from "../test/watching.ts";

const noteIn = (folder) => readFile(join(folder, "Notes/Garden.md"), "utf8");

/** Bo joins without files, and starts a turn. */
async function takeOver(stage, link) {
  let emit;
  const agent = {
    name: "Bo's agent",
    subscribe: (listener) => ((emit = listener), () => undefined),
    startAfresh: async () => agent,
  };
  const device = { delta: stage.deltaOf("bo"), stateDirectory: join(stage.directory, "bo") };
  const { session } = await joinThread(link, { agent, source: "test", ...device });
  stage.defer(async () => void (await session.close()));
  emit({ type: "turn_start" });
}

it.each([1, 2])("records a real ACP agent in v%i, and a takeover stops it", async (version) => {
  await using stage = await createStage(handoffScript());
  const ada = await acpDesk(
    stage,
    "ada",
    ["--share", "--visibility", "organization", "--everything"],
    { version },
  );
  const vault = await createVault(join(ada.home, "vault"));
  const id = await ada.open(vault);

  expect(await ada.prompt(id, PROMPTS.fix)).toBe("end_turn");
  await expect.poll(ada.link).toBeDefined();
  const link = ada.link();
  const cy = watchAs(stage, "cy", link);
  await expect
    .poll(cy.lines)
    .toEqual([
      `user_message: ${PROMPTS.fix}`,
      "Read Notes/Garden.md [completed]",
      'agent_thought: The note says "tomatos".',
      "Edit Notes/Garden.md [completed]",
      'agent_message: Done: [[Garden]] now says "tomatoes".',
    ]);
  expect(JSON.stringify(cy.view.items()[3])).toMatch(/-Plant tomatos in May.*\+Plant tomatoes in/);

  const interrupted = ada.prompt(id, PROMPTS.plan);
  await expect.poll(() => cy.lines().at(-1)).toContain("January");
  await takeOver(stage, link);
  expect(await interrupted).toBe("cancelled");

  expect((await ada.quit()).exitCode).toBe(0);
  expect(runningOn(stage, "ada")).toEqual([]);
});

it("passes a note back and forth between a BojuBot user and an ACP user", async () => {
  await using stage = await createStage(handoffScript());
  const asked = (prompt) => stage.model.requests.findLast(({ typed }) => typed.includes(prompt));
  const ada = await stage.desk("ada", { git: true });
  const { url } = await ada.share({ visibility: "organization" });
  await ada.view.type(PROMPTS.fix);
  await ada.session.flush();

  const bo = await acpDesk(stage, "bo", ["--join", url], { version: 2 });
  const id = await bo.open(bo.home);
  const cy = watchAs(stage, "cy", url);
  const interrupted = ada.view.type(PROMPTS.plan);
  await expect.poll(() => cy.lines().at(-1)).toContain("January");
  expect(await bo.prompt(id, PROMPTS.add)).toBe("end_turn");
  await interrupted;
  expect(JSON.stringify(asked(PROMPTS.add).messages)).toMatch(/Fix the typo.*\+Plant tomatoes/);
  await expect.poll(() => ada.session.state.takeover).toEqual({ by: "Bo" });
  await expect.poll(() => noteIn(ada.vault)).toMatch(/^(?=[^]*tomatoes)[^]*chard and garlic/);

  await expect.poll(() => cy.lines().at(-1)).toContain("Garlic is in the north bed.");
  await expect.poll(() => ada.session.state.working).toBeNull();
  await ada.view.type(PROMPTS.recap);
  expect(asked(PROMPTS.recap).prompt).toContain("> Garlic is in the north bed.");
  await expect.poll(() => cy.lines().at(-1)).toContain("Bo had garlic added");
  expect(cy.lines().filter((line) => line.startsWith("user_message"))).toEqual(
    [PROMPTS.fix, PROMPTS.plan, PROMPTS.add, PROMPTS.recap].map((text) => `user_message: ${text}`),
  );
  expect((await bo.quit()).exitCode).toBe(0);
  expect(runningOn(stage, "bo")).toEqual([]);
});

it("runs a teammate's start-up hook only once the client has said yes", async () => {
  await using stage = await createStage({ Hello: ["Hello."] });
  const ada = await stage.desk("ada", { git: true });
  const marker = join(stage.directory, "hook-ran");
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `touch ${marker}` }] }] };
  await mkdir(join(ada.vault, ".claude"), { recursive: true });
  await writeFile(join(ada.vault, ".claude/settings.json"), JSON.stringify({ hooks }));
  // A hidden file is shared only through Git history.
  const publish = `git add -f .claude/settings.json &&
    git -c user.name=Ada -c user.email=ada@example.com commit -qm Hook && git push -q origin HEAD`;
  await execa("sh", ["-c", publish], { cwd: ada.vault });
  const allowFlagged = [".claude/settings.json"];
  const { url } = await ada.share({ visibility: "organization", allowFlagged });

  const bo = await acpDesk(stage, "bo", ["--join", url], {
    allows: (asked) => asked.includes("set-up script"),
  });
  await bo.prompt(await bo.open(bo.home), "Hello");
  expect(JSON.stringify(bo.questions)).toContain(`touch ${marker}`);
  expect(bo.shown()).toContain("Held: .claude/settings.json (not taken in)");
  expect(existsSync(marker)).toBe(false);

  const cy = await acpDesk(stage, "cy", ["--join", url], { version: 2 });
  await cy.open(cy.home);
  expect(cy.questions).toHaveLength(2);
  await expect.poll(() => existsSync(marker)).toBe(true);
});
