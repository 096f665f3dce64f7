import { spawnSync } from "node:child_process";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { writeStored } from "../../src/device/stored.ts";

function folder() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  return path;
}

it("outlasts files that really cannot be renamed or removed for a moment", ({ skip }) => {
  const directory = folder();
  const withOwnMounts = (...command) =>
    spawnSync("unshare", ["--map-root-user", "--mount", ...command], { encoding: "utf8" });
  const canMount = withOwnMounts("mount", "--bind", directory, directory).status === 0;
  skip(!canMount, "This system does not let a test mount a file.");

  const script = join(import.meta.dirname, "support", "on-busy-files.ts");
  const node = [process.execPath, "--conditions=@delta-bridge/source"];
  const { stdout, stderr } = withOwnMounts(...node, script, directory);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({
    state: [2, { version: 2 }, ["file.json"]],
    log: [2, true],
    lock: [2, []],
    outbox: [2, 2],
  });
});

it("keeps the last of many writes that overlap", async () => {
  const path = join(folder(), "file.json");
  const write = (version) => writeStored(path, { version, text: "x".repeat(20 - version) });
  await Promise.all(Array.from({ length: 20 }, (_, version) => write(version)));
  expect(JSON.parse(await readFile(path, "utf8"))).toEqual({ version: 19, text: "x" });
});

it("leaves no draft behind when a write fails", async () => {
  const directory = folder();
  await mkdir(join(directory, "file.json"));
  await expect(writeStored(join(directory, "file.json"), { version: 1 })).rejects.toThrow();
  expect(await readdir(directory)).toEqual(["file.json"]);
});
