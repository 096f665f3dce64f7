import { join } from "node:path";
import { createVault, temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { checkGit } from "../../src/index.ts";

function folder() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  return path;
}

it("tells a repository from a folder inside one, and from a plain folder", async () => {
  const top = await createVault(join(folder(), "vault"), { git: true });
  const found = await Promise.all([top, join(top, ".obsidian"), folder()].map(checkGit));
  expect(found).toEqual(["top", "nested", "none"]);
});
