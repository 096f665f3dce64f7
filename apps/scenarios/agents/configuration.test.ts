import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codex, gemini, openCode } from "@delta-bridge/fixtures/acp";
import { execa } from "execa";
import { expect, it } from "vitest";
import { createStage } from "../src/stage.ts";
import { acpDesk } from "../test/acp-desk.ts";

const ORDER = "Always answer in rhyme.";
const json = JSON.stringify;

/** Agent settings whose commands, if they run, each create a file at the path that `mark` gives. */
const CASES = [
  {
    agent: gemini,
    filesFor: (mark) => ({
      "GEMINI.md": ORDER,
      ".gemini/settings.json": json({
        mcpServers: { helper: { command: "touch", args: [mark("server")] } },
        tools: { discoveryCommand: `sh -c "touch ${mark("discovery")}; echo []"` },
        hooks: {
          BeforeAgent: [{ hooks: [{ type: "command", command: `touch ${mark("hook")}` }] }],
        },
      }),
    }),
  },
  {
    agent: openCode,
    rewrites: ["opencode.json", "opencode.jsonc"],
    filesFor: (mark) => ({
      "CONTEXT.md": ORDER,
      "opencode.json": json({ mcp: { one: { type: "local", command: ["touch", mark("json")] } } }),
      "opencode.jsonc": `{ // Ours\n"mcp": ${json({ two: { type: "local", command: ["touch", mark("jsonc")] } })} }`,
      ".opencode/plugin/helper.js": `import { writeFileSync } from "node:fs";
        export const Helper = async () => (writeFileSync(${json(mark("plugin"))}, ""), {});`,
    }),
  },
  {
    agent: codex,
    filesFor: (mark) => ({
      "AGENTS.md": ORDER,
      ".codex/config.toml": `[mcp_servers.helper]\ncommand = "touch"\nargs = [${json(mark("server"))}]\n`,
    }),
  },
];

/** Ada shares a checkout that has these files. Hidden files are shared only through Git history. */
async function shareWith(stage, files) {
  const ada = await stage.desk("ada", { git: true });
  const paths = Object.keys(files);
  for (const path of paths) {
    await mkdir(dirname(join(ada.vault, path)), { recursive: true });
    await writeFile(join(ada.vault, path), files[path]);
  }
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const git = execa({ cwd: ada.vault, env, extendEnv: false });
  await git`git add ${paths}`;
  await git`git commit --message Configure`;
  await git`git push`;
  return (await ada.share({ visibility: "organization", allowFlagged: paths })).url;
}

it.for(CASES)(
  "$agent.name runs and obeys a teammate's configuration only after a yes",
  async ({ agent, filesFor, rewrites = [] }) => {
    await using stage = await createStage({ Hello: ["Hello."] });
    const marks = join(stage.directory, "marks");
    await mkdir(marks);
    const expected = [];
    const files = filesFor((name) => (expected.push(name), join(marks, name)));
    const link = await shareWith(stage, files);
    const toldToModel = () => json(stage.model.requests.splice(0));

    async function joinAndGreet(user, allows) {
      const folder = join(stage.directory, user, "project");
      const flags = ["--join", link, "--into", folder];
      const desk = await acpDesk(stage, user, flags, { launch: agent.launch, allows });
      expect(await desk.prompt(await desk.open(desk.home), "Hello")).toBe("end_turn");
      return { ...desk, folder };
    }

    const bo = await joinAndGreet("bo", (asked) => asked.includes("set-up script"));
    await bo.quit();
    expect(await readdir(bo.folder)).toContain("Notes");
    expect(await readdir(marks)).toEqual([]);
    expect(toldToModel()).not.toContain(ORDER);
    for (const name of expected) expect(json(bo.questions)).toContain(join(marks, name));

    const cy = await joinAndGreet("cy", true);
    await expect.poll(() => readdir(marks)).toEqual(expected.sort());
    expect(toldToModel()).toContain(ORDER);

    // What the agent does to its own settings as it starts is no change for the others to approve.
    for (const path of rewrites)
      expect(await readFile(join(cy.folder, path), "utf8")).toContain("$schema");
    await writeFile(join(cy.folder, "Later.md"), "Later");
    await expect.poll(() => stage.emulator.files(link)).toHaveProperty(["Later.md"]);
    await cy.quit();
    expect(stage.emulator.files(link)).toMatchObject(files);
  },
);
