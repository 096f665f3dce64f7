import { mkdir, symlink, truncate, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { listTranscripts, openTranscript } from "../../src/transcript.ts";
import { folder } from "../helpers.ts";

const prompt = (content, cwd = "/vault") =>
  `${JSON.stringify({ type: "user", uuid: "u", cwd, message: { content } })}\r\n`;

function home() {
  const claudeHome = folder();
  const projects = join(claudeHome, ".claude", "projects");
  async function save(project, name, text, seconds) {
    const path = join(projects, project, name);
    await mkdir(join(projects, project), { recursive: true });
    await writeFile(path, text);
    await utimes(path, seconds, seconds);
    return path;
  }
  return { claudeHome, projects, save };
}

it("lists the chats of every project, newest first, and nothing else", async () => {
  const { claudeHome, projects, save } = home();
  expect(await listTranscripts({ claudeHome })).toEqual([]);

  await save("a", "old.jsonl", `\uFEFF${prompt("Oldest")}`, 1);
  const path = await save("b", "new.jsonl", prompt("Newest", "/other"), 3);
  await save("a", "middle.jsonl", `${prompt("Middle")}{"type":"assis`, 2);
  await save("a", "empty.jsonl", "", 4);
  await save("a", "summary.jsonl", '{"type":"summary"}\n', 4);
  await save("a", "agent-1.jsonl", prompt("A subagent"), 4);
  await save("", ".DS_Store", "", 4);
  await symlink("absent", join(projects, "a", "dangling.jsonl"));

  const listed = await listTranscripts({ claudeHome });
  expect(listed.map(({ title }) => title)).toEqual(["Newest", "Middle", "Oldest"]);
  expect(await listTranscripts({ claudeHome, limit: 1 })).toEqual([
    { id: "new", path, title: "Newest", directory: "/other", modifiedAt: new Date(3000) },
  ]);
  expect(await openTranscript(listed[0].id, { claudeHome })).toMatchObject({ title: "Newest" });
});

it("finds a rename at the end of a transcript without reading its middle", async () => {
  const { claudeHome, save } = home();
  const path = await save("a", "long.jsonl", prompt("First words"), 1);
  // A hole, which reads as one line past the limit and so would fail a whole read.
  await truncate(path, 100 * 1024 * 1024);
  await writeFile(path, '\n{"type":"custom-title","customTitle":"Renamed"}\n', { flag: "a" });
  expect(await listTranscripts({ claudeHome })).toMatchObject([{ title: "Renamed" }]);
});
