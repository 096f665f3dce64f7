import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { codex, gemini, openCode } from "@delta-bridge/fixtures/acp";
import { expect, it } from "vitest";
import { createStage } from "../src/stage.ts";
import { acpDesk } from "../test/acp-desk.ts";
import { runningOn, watchAs } from "../test/watching.ts";

const [TYPO, FIXED, LATER] = ["tomatos in May", "tomatoes in May", "tomatoes in June"].map(
  (words) => `Plant ${words}, after the last frost.`,
);

const PLAN = "agent_message: **Plan** (2 of 2 done)\n\n- [x] Read the note\n- [x] Mend the word";

/** The lines that a thread's patches take out and put in, each with its number in the file. */
function changesIn(view) {
  const patches = view.items().flatMap(({ content }) => content.content ?? []);
  return patches.flatMap(({ patch }) => {
    if (!patch) return [];
    const [, start, body] = /^@@ -(\d+).*\n([^]*)/m.exec(patch.text);
    const lines = body.split("\n");
    const number = Number(start) + lines.findIndex((line) => line.startsWith("-"));
    return lines.filter((line) => /^[^ ]/.test(line)).map((line) => `${number} ${line}`);
  });
}

const scriptFor = (agent) => ({
  "Fix the typo": [
    { tools: [agent.plan({ "Read the note": "in_progress", "Mend the word": "pending" })] },
    { thinking: "The note comes first.", tools: [agent.read("Garden.md")] },
    { tools: [agent.replaceLine("Garden.md", TYPO, FIXED)] },
    { tools: [agent.plan({ "Read the note": "completed", "Mend the word": "completed" })] },
    { text: ["It now says ", "tomatoes."] },
  ],
  "Write about the year": [{ text: ["January is for seeds.\n", new Promise(() => undefined)] }],
  "What did I miss": ["Bo spoke of frost."],
  "Plant them later": [{ tools: [agent.replaceLine("Garden.md", FIXED, LATER)] }, "June it is."],
});

it.for([
  // Gemini CLI tells a client only how many to-dos it has.
  { agent: gemini, version: 1, plan: [] },
  { agent: openCode, version: 1 },
  { agent: codex, version: 1 },
  { agent: codex, version: 2 },
])(
  "$agent.name in ACP v$version shares, edits, plans, yields, reloads and joins",
  async ({ agent, version, plan = [PLAN] }) => {
    await using stage = await createStage(scriptFor(agent));
    const start = (user, flags) => acpDesk(stage, user, flags, { launch: agent.launch, version });
    const folder = join(await createVault(join(stage.directory, "ada/vault")), "Notes");
    const noteIn = (directory) => readFile(join(directory, "Garden.md"), "utf8");
    const toldWith = (prompt) =>
      JSON.stringify(stage.model.requests.findLast(({ typed }) => typed.includes(prompt)).messages);
    const sharing = ["--share", "--visibility", "organization", "--files", folder];

    // Share.
    const ada = await start("ada", sharing);
    const id = await ada.open(folder);
    expect(await ada.prompt(id, "Fix the typo")).toBe("end_turn");
    await expect.poll(ada.link).toBeDefined();
    const link = ada.link();
    const cy = watchAs(stage, "cy", link);
    await expect.poll(cy.lines).toContain("agent_message: It now says tomatoes.");

    // Edit.
    await expect.poll(() => stage.emulator.files(link)["Garden.md"]).toContain(FIXED);
    expect(changesIn(cy.view)).toEqual([`3 -${TYPO}`, `3 +${FIXED}`]);

    // Plan.
    const isPlan = (line) => line.includes("**Plan**");
    await expect.poll(() => cy.lines().filter(isPlan)).toEqual(plan);

    // Takeover.
    const interrupted = ada.prompt(id, "Write about the year");
    await expect.poll(() => cy.lines().at(-1)).toContain("January");
    const bo = stage.emulator.teammate("bo");
    bo.send(link, "Mind the frost.");
    expect(await interrupted).toBe("cancelled");
    await expect.poll(ada.shown).toContain("**Delta:** Bo took over the thread.");
    bo.finish(link);
    expect((await ada.quit()).exitCode).toBe(0);

    // Reload.
    const again = await start("ada", sharing);
    await again.load(id, folder);
    expect(await again.prompt(id, "What did I miss?")).toBe("end_turn");
    expect(toldWith("What did I miss?").split("Mind the frost.")).toHaveLength(2);
    await expect.poll(() => cy.lines().at(-1)).toBe("agent_message: Bo spoke of frost.");

    // Join.
    const into = join(stage.directory, "di/Notes");
    const di = await start("di", ["--join", link, "--into", into]);
    expect(await di.prompt(await di.open(di.home), "Plant them later")).toBe("end_turn");
    expect(toldWith("Plant them later")).toContain("It now says tomatoes.");
    if (plan.length > 0) expect(toldWith("Plant them later")).toContain("[x] Mend the word");
    await expect.poll(() => noteIn(folder)).toContain(LATER);
    await expect.poll(() => cy.lines().at(-1)).toBe("agent_message: June it is.");

    expect(cy.lines().filter((line) => !isPlan(line))).toEqual([
      "user_message: Fix the typo",
      "Read Garden.md [completed]",
      "Edit Garden.md [completed]",
      "agent_message: It now says tomatoes.",
      "user_message: Write about the year",
      "agent_message: January is for seeds.\n",
      "user_message: Mind the frost.",
      "user_message: What did I miss?",
      "agent_message: Bo spoke of frost.",
      "user_message: Plant them later",
      "Edit Garden.md [completed]",
      "agent_message: June it is.",
    ]);
    expect(changesIn(cy.view).slice(2)).toEqual([`3 -${FIXED}`, `3 +${LATER}`]);
    expect(JSON.stringify(stage.emulator.records(link))).not.toContain(stage.directory);
    expect(stage.emulator.rejections(link)).toEqual([]);
    for (const desk of [again, di]) expect((await desk.quit()).exitCode).toBe(0);
    expect([...runningOn(stage, "ada"), ...runningOn(stage, "di")]).toEqual([]);
  },
);
