import { mkdir, readdir, readFile, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { barePath, homeVariables } from "@delta-bridge/fixtures";
import { execa } from "execa";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, it } from "vitest";
import { createAiChat } from "../examples/adapter.ts";
import { start } from "../examples/driver.ts";
import { describeAgentContract } from "../src/testing.ts";
import { createWorld } from "./world.ts";

const examples = join(import.meta.dirname, "../examples");
const read = (path) => readFile(join(examples, path), "utf8");

describeAgentContract("The example", { start, timeoutMs: 20_000 }, { describe, it, expect });

it("shows each example in the guide exactly as it is", async () => {
  const guide = await read("../../../docs/writing-an-adapter.md");
  const files = (await readdir(examples)).filter((name) => /\.(mjs|ts)$/.test(name));
  for (const name of files) expect(guide).toContain(`s\n${await read(name)}\`\`\``);
});

it("has an adapter of at most 25 lines", async () => {
  expect((await read("adapter.ts")).trimEnd().split("\n").length).toBeLessThanOrEqual(25);
});

it("type-checks the examples", () => {
  const ts = createRequire(import.meta.url)("typescript");
  const config = ts.getParsedCommandLineOfConfigFile(join(examples, "tsconfig.json"), {}, ts.sys);
  const program = ts.createProgram(config.fileNames, config.options);
  // Only these files: `tsc` would also check the source of every package that they import.
  const files = config.fileNames.map((name) => program.getSourceFile(name));
  const errors = files.flatMap((file) => program.getSemanticDiagnostics(file));
  expect(files).toHaveLength(3);
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
});

it("records the first example, with the Delta that it finds on the PATH", async () => {
  const { ada, directory, outline } = createWorld();
  const bin = join(directory, "bin");
  await mkdir(bin);
  await symlink(ada.path, join(bin, process.platform === "win32" ? "delta.js" : "delta"));
  const { stdout, stderr } = await execa(
    process.execPath,
    ["--conditions=@delta-bridge/source", join(examples, "first.mjs")],
    { env: { ...ada.env, PATH: barePath(bin), ...homeVariables(directory) }, extendEnv: false },
  );
  expect({ stdout, stderr }).toEqual({ stdout: expect.stringMatching(/^https:\S+$/), stderr: "" });
  expect(outline()).toEqual(["running@1", "What is due in May?@1", "Sow the basil.@1", "idle@1"]);
});

it("shares the example adapter's past, tells it of a teammate, and stops it on a takeover", async () => {
  const world = createWorld();
  const script = ["Before", "During"].map((prompt) => ({ prompt, chunks: ["Re ", prompt] }));
  const driver = start(script);
  const earlier = driver.prompt(script[0]);
  await expect.poll(driver.received).toHaveLength(1);
  driver.finish();
  await earlier;

  const session = await world.open(driver.agent);
  const { threadId } = await session.share({ visibility: "organization" });
  const bo = world.emulator.teammate("bo");
  bo.send(threadId, "Thyme too");
  await expect.poll(() => session.upcoming().items).not.toEqual([]);
  const turn = driver.prompt(script[1]);
  await expect.poll(() => world.outline().join()).toMatch(/Before,Re Before.*During.*in_progress/);
  expect(driver.received()[1]).toMatch(/Thyme too.*During"/);

  bo.send(threadId, "My turn");
  expect(await turn).toMatchObject({ stopReason: "cancelled" });
});

it("ends the example adapter's turn with the model's error", async () => {
  const error = new Error("Overloaded");
  const model = new MockLanguageModelV4({ doStream: () => Promise.reject(error) });
  const { ask } = createAiChat({ name: "Gardener" }, { model, onError() {} });
  expect(await ask("Hello?")).toMatchObject({ stopReason: "error", error });
});
