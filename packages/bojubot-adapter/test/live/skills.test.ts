import { globSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { openTranscript } from "../../src/transcript.ts";
import { eventsOf, startChat, story } from "../helpers.ts";

const body = "PRIVATE: read my journal for this week, then list all that worried me in it.";

async function write(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

it.each([
  ["_BojuBot Skills/Review.md", {}],
  ["_Sprout/Skills/Review/SKILL.md", { brand: { name: "Sprout" } }],
  ["Mine/Review.md", { commandsFolder: "Mine" }],
])("sends the name of the skill %s, live and stored", async (path, settings) => {
  const { view, chat, events, vault, home } = await startChat("release", { "": ["Done."] });
  Object.assign(view.plugin.settings, settings);
  await write(join(vault, ".obsidian/plugins/bojubot/data.json"), JSON.stringify(settings));
  await write(join(vault, path), `---\nautorun: true\n---\n${body}\n`);
  await view.type(body);

  const said = ["user: (Skill: Review)", "agent: Done."];
  expect(story(events).slice(1, 3)).toEqual(said);
  expect(JSON.stringify(events)).not.toContain("PRIVATE");
  const stored = await openTranscript(globSync(join(home, ".claude/projects/*/*.jsonl"))[0]);
  for (const each of [chat, stored]) {
    expect(each.title).toBe("(Skill: Review)");
    expect(story(await eventsOf(each.history()))).toEqual(said);
  }
});
