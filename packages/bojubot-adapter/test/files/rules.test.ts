import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { obsidianFileRules } from "../../src/index.ts";
import { folder, startChat } from "../helpers.ts";

const holds = (text, before, path = "Plan.md") =>
  obsidianFileRules({ vault: "/nowhere" }).holdsIncoming({ path, text, before });
const canvas = (...nodes) => JSON.stringify({ nodes });

describe.each([
  "```dataviewjs\nCODE\n```",
  "> [!note]\n> ~~~~ DataviewJS\r\n> CODE\r\n> ~~~~",
  "- ```js-engine\n  CODE\n  ```",
  "````dataviewjs\n```\nCODE\n````",
  "```data&#118;iewjs\nCODE\n```",
  "```tasks\nfilter by function CODE\n```",
  "```dataview\nLIST CODE\n```",
  "`$= CODE`",
  "`` $= `a` + CODE ``",
  "`= CODE`",
  "<%* CODE %>",
  '<iframe title=">" src="CODE">',
  "[Go](obsidian://adv-uri?eval=CODE)",
  "---\nbojubot-instructions: |\n  One\n  CODE\ntags: a\n---",
  '---\n"\\x6fbsidibot-instructions": CODE\n---',
  "---\na: &words CODE\nbojubot-instructions: *words\n---",
  '---\na: "\\x60$= CODE\\x60"\n---',
  "---\nexcalidraw-onload-script: CODE\n---",
])("a note with %j", (block) => {
  const note = `${block}\n\nWords\n`;
  it("is held when it gains or changes that, and at no other edit", () => {
    expect(holds(note, undefined)).toBeDefined();
    expect(holds(note, "Words\n")).toBeDefined();
    expect(holds(note.replace("CODE", "OTHER"), note)).toBeDefined();
    expect(holds(`${note}More words\n`, note)).toBeUndefined();
    expect(holds("Words\n", note)).toBeUndefined();
  });
});

it.each([
  "```\n$= run()\n```",
  "<code>&dollar;&#61; run()</code>",
  '<code title=">"><b>$</b>= run()</code>',
  "<% never closed",
  "\uFEFF---\n{ bojubot-context: always }\n---\n",
])("holds %j", (note) => expect(holds(note, "", "Plan.MD")).toBeDefined());

it.each([
  "# Plan\n\nIt costs $5, and `a` = `b`. 50% <b>more</b>.",
  "```js\nlet a$ = 1;\n```\n```tasks\nnot done\n```",
  "---\ntags: a\n---\nPin a note with bojubot-context: always.",
  "[Open](obsidian://open?file=Plan) and <code>ls</code>",
])("lets %j through", (note) => expect(holds(note, undefined)).toBeUndefined());

it("holds any edit to a pinned note, since BojuBot reads all of it", () => {
  const pinned = "---\nbojubot-context: always\n---\n";
  expect(holds(`${pinned}New`, `${pinned}Old`)).toMatch(/every new chat/);
});

it("reads the cards of a canvas, and the formulas of a base", () => {
  const script = { text: "```dataviewjs\nrun()\n```", x: 0 };
  const path = "Board.canvas";
  expect(holds(canvas(script).replaceAll("`", "\\u0060"), canvas(), path)).toMatch(/script/);
  expect(holds(`${canvas(script)},`, canvas(), path)).toMatch(/script/);
  expect(holds(canvas({ url: "https://example.com" }), canvas(), path)).toMatch(/web page/);
  expect(holds(canvas({ ...script, x: 9 }, { text: "Hi" }), canvas(script), path)).toBeUndefined();
  expect(holds('formulas:\n  a: image("//x/" + file.name)', "", "All.base")).toMatch(/query/);
  expect(holds("<% a %>", undefined, "page.ejs")).toBeUndefined();
});

it("holds skills, the memory file and scripts by their place in the vault", () => {
  const vault = folder();
  mkdirSync(join(vault, ".obsidian/plugins/bojubot"), { recursive: true });
  writeFileSync(
    join(vault, ".obsidian/plugins/bojubot/data.json"),
    JSON.stringify({ commandsFolder: "Work/Skills", contextFilePath: "Work/Memory.md" }),
  );
  const at = (directory, path, shared) =>
    obsidianFileRules({ vault: join(vault, directory) }).holdsIncoming({
      ...{ path, text: "Words", before: undefined, folder: shared },
    });

  expect(at("Work", "skills/Review/SKILL.md")).toMatch(/skills/);
  expect(at("Work/Skills", "Review.md")).toMatch(/skills/);
  expect(at("", "Skills/Review.md")).toMatch(/skills/);
  expect(at("", "Review.md", join(vault, "Work/Skills"))).toMatch(/skills/);
  expect(at("", "_BojuBot Skills/Review.md")).toMatch(/skills/);
  expect(at("Work", "Memory.md")).toMatch(/memory/);
  expect(at("Work", "view.js")).toMatch(/script/);
  expect(at("Home", "Skills/Review.md")).toBeUndefined();
  expect(at("", "Skills/Review.md", join(vault, "Home"))).toBeUndefined();
  expect(at("", "index.js", folder())).toBeUndefined();
});

it("follows the settings of a running BojuBot", async () => {
  const { bojubot, chat } = await startChat("release", {});
  const { fileRules } = chat;
  const file = { path: "Mine/Review.md", text: "Words", before: undefined };
  expect(fileRules.holdsIncoming(file)).toBeUndefined();
  bojubot.settings.commandsFolder = "Mine";
  expect(fileRules.holdsIncoming(file)).toMatch(/skills/);
});
