import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";

const script = join(import.meta.dirname, "../bundle/dev.js");

function emptyFolder() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  return path;
}

it("builds into a vault with a source map, and keeps the plugin's settings", async () => {
  const vault = emptyFolder();
  const folder = join(vault, ".obsidian/plugins/delta-bridge");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "data.json"), "{}");

  const dev = spawn(process.execPath, [script, "--vault", vault]);
  const closed = once(dev, "close");
  onTestFinished(async () => void (dev.kill(), await closed));
  const said = await Promise.race([once(dev.stdout, "data"), closed]);

  expect(String(said)).toContain(`Built into ${folder}`);
  const map = JSON.parse(Buffer.from(read("main.js").split("base64,").at(-1), "base64").toString());
  expect(map.sources).toContain("packages/session/src/lifecycle.ts");
  expect(read("styles.css")).toContain("delta-bridge");
  expect(JSON.parse(read("manifest.json")).id).toBe("delta-bridge");
  expect(read("data.json")).toBe("{}");
});

it("writes nothing to a folder that is no vault", () => {
  const folder = emptyFolder();
  const { status, stderr } = spawnSync(process.execPath, [script, "--vault", folder]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("--config-dir")]);
  expect(readdirSync(folder)).toEqual([]);
});
