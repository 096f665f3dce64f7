import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { emulatorPath } from "@delta-bridge/delta-emulator";
import { expect, it } from "vitest";
import { command, setup } from "./setup.ts";

const read = (path) => readFile(path, "utf8");

it("follows the README's example with the command that it prints", async () => {
  const { spawn, run } = await setup();
  const readme = await read(join(import.meta.dirname, "../../../README.md"));
  const [, input] = /^```js\n([^]*?)^```/m.exec(readme);
  const here = { input, cwd: import.meta.dirname, env: {} };
  const example = await spawn(process.execPath, ["--input-type=module"], here);
  expect(example.stderr).toBe("");

  const args = example.stdout.replace("npx delta-bridge ", "").split(" ");
  expect((await run([...args, "--once"], { env: {} })).stdout).toContain("Hello, Delta.");
});

it.each([
  ["delta-bridge", command],
  ["delta-emulator", emulatorPath],
])("has %s say which Node it needs", async (name, path) => {
  const { spawn } = await setup();
  const needed = JSON.parse(await read(join(path, "../../package.json"))).engines.node.slice(2);
  const older = `${needed - 1}.9.0`;
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${older}" })`;
  const ran = await spawn(process.execPath, [`--import=data:text/javascript,${pretend}`, path]);
  expect([ran.exitCode, ran.stderr.split("\n")[0]]).toEqual([
    1,
    `${name}: Node ${needed} or later is needed, and this is Node ${older}.`,
  ]);
});
