import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { createVault, temporaryDirectory } from "@delta-bridge/fixtures";
import { execa } from "execa";
import { expect, it } from "vitest";

const start = (args, env = {}) =>
  execa("node", [join(import.meta.dirname, "../src/start.ts"), ...args], { env, reject: false });

it("narrates a folder that is shared, joined, edited by all and restored", async () => {
  const { stdout, stderr, exitCode } = await start([]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
  expect(stdout).toContain("she is told that Bo took over");
  expect(stdout).toMatch(/went before her prompt[^]*> Garlic is in the north bed/);
  expect(stdout).toMatch(/Compost.md: deleted by a teammate[^]*Ada: the right bin is full/);
  expect(stdout).toMatch(
    /either vault:\s+Compost.md, Garden.md, Planting calendar.md\s+Neither vault has a .git/,
  );
  expect(stdout).toMatch(/│ +\+Plant tomatoes in May/);
});

it("installs the plugin in a vault, named from where the user is", async () => {
  await using directory = temporaryDirectory();
  const vault = await createVault(join(directory.path, "My vault"));
  const { exitCode } = await start(["--vault", "My vault"], { INIT_CWD: directory.path });

  expect(exitCode).toBe(0);
  const installed = await readdir(join(vault, ".obsidian/plugins/delta-bridge"));
  expect(installed.sort()).toEqual(["main.js", "manifest.json", "styles.css"]);
});

it("refuses a folder that is no vault, and leaves it alone", async () => {
  await using directory = temporaryDirectory();
  const { exitCode, stderr } = await start(["--vault", directory.path]);

  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/is not an Obsidian vault/);
  expect(await readdir(directory.path)).toEqual([]);
});
