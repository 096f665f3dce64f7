import { join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { createVault, temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkGit, signIn } from "../../src/index.ts";

function folder() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  return path;
}

it("signs in through a web page, says when that expires, and opens none without need", async () => {
  const ada = createEmulator({ directory: folder() }).computer("ada");
  const delta = createDeltaCli(ada);
  const openUrl = vi.fn();
  ada.configure({ signedOut: true, login: "expired" });
  await expect(signIn(delta, { openUrl })).rejects.toThrow("The sign-in expired.");
  ada.configure({ login: "approved" });
  expect(await signIn(delta, { openUrl })).toBe("ada");
  expect(await signIn(delta, { openUrl })).toBe("ada");
  expect(openUrl.mock.calls.flat()).toEqual(Array(2).fill(expect.stringContaining("/login/")));
});

it("tells a repository from a folder inside one, and from a plain folder", async () => {
  const top = await createVault(join(folder(), "vault"), { git: true });
  const found = await Promise.all([top, join(top, ".obsidian"), folder()].map(checkGit));
  expect(found).toEqual(["top", "nested", "none"]);
});
