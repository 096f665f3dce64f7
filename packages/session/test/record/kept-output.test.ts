import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createAgent, createWorld, end, said, start } from "../world.ts";

const KEY = `gh${"p"}_${"a1B2c3D4e".repeat(4)}`;

const used = (id, name, input, output) => [
  { type: "tool_call", id, name, input },
  { type: "tool_result", id, output },
];

it("gives a kept output masked, refuses what is private or outside, and sends nothing", async () => {
  const world = createWorld();
  const directory = join(world.directory, "vault");
  await mkdir(directory);
  await writeFile(join(directory, "Salary.md"), "---\nprivate: true\n---\n84,000");
  await writeFile(join(world.directory, "Outside.md"), "Elsewhere");
  const { agent, session } = await world.share({}, createAgent({ directory }));
  agent.emit(
    ...[start, said("Look around")],
    ...used("test", "Bash", { command: "npm test --hidden-flag" }, `3 passed\n\`\`\`\n${KEY}`),
    ...used("private", "Read", { file_path: join(directory, "Salary.md") }, "84,000"),
    ...used("found", "Grep", { pattern: "000" }, "Salary.md:4:84,000"),
    ...used("outside", "Read", { file_path: join(world.directory, "Outside.md") }, "Elsewhere"),
    ...[end, start, said("Again")],
    ...used("running", "Grep", { pattern: "basil" }, "Garden.md:1:basil"),
  );

  const output = await session.keptOutput("test");
  expect(output).toMatchObject({ kind: "ready", masked: [expect.any(String)] });
  expect(output.text).toMatch(/^Output of “.*”:\n\n````text\n3 passed\n```\n\[masked.*\n````$/);
  expect(output.text).not.toContain("hidden-flag");
  expect((await session.keptOutput("running")).text).toContain("Garden.md:1:basil");
  const refused = ["private", "found", "outside", "a teammate's"].map(session.keptOutput);
  expect((await Promise.all(refused)).map(({ kind }) => kind)).toEqual([
    "private",
    "private",
    "outside",
    "unknown",
  ]);
  await session.flush();
  expect(JSON.stringify(world.records())).not.toMatch(/3 passed|84,000|Elsewhere|1:basil/);
});
