import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { DeltaCli } from "@delta-bridge/delta-cli";
import { createAgent, openSession } from "@delta-bridge/session";
import { prose } from "./material.ts";

// Large folders of notes: plain, in Git, and shared.

const NOTES = 20_000;

export const notePath = (note: number) => `Area ${note % 20}/Topic ${note % 200}/Note ${note}.md`;

/** Each note is different, and has 0.5 to 3.5 KB. */
export function writeVault(vault: string): string {
  for (let note = 0; note < NOTES; note++) {
    const path = join(vault, notePath(note));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `# Note ${note}\n\n${prose(500 + ((note * 37) % 3000))}`);
  }
  return vault;
}

export async function requireWhole(folder: string) {
  const notes = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith(".md"));
  assert.equal(notes.length, NOTES);
}

export const run = promisify(execFile);

/** With Git's own defaults, whatever this user has set. */
export const git = (cwd: string, ...args: string[]) =>
  run("git", args, { cwd, env: { ...process.env, GIT_CONFIG_GLOBAL: devNull } });

/** A copy of the vault, committed and pushed. */
export async function checkoutOf(vault: string, checkout: string): Promise<string> {
  await run("cp", ["-r", vault, checkout]);
  await git(checkout, "init", "-q");
  await git(checkout, "init", "-q", "--bare", `${checkout}.git`);
  await git(checkout, "add", "-A");
  const settings = ["user.name=Ada", "user.email=ada@example.com", "gc.auto=0"];
  await git(checkout, ...settings.flatMap((each) => ["-c", each]), "commit", "-qm", "Notes");
  await git(checkout, "remote", "add", "origin", `${checkout}.git`);
  await git(checkout, "push", "-q", "origin", "HEAD");
  return checkout;
}

export const deviceIn = (directory: string, delta: DeltaCli) => ({
  delta,
  source: "bench",
  stateDirectory: join(directory, randomUUID()),
});

/** A chat in the vault, on a device that has shared nothing yet. */
export async function chatIn(vault: string, device: ReturnType<typeof deviceIn>) {
  const agent = createAgent({ name: "Bench", directory: vault });
  const session = await openSession({ ...device, agent });
  return {
    agent,
    session,
    stateDirectory: device.stateDirectory,
    async share() {
      const { url } = await session.share({ files: vault, visibility: "organization" });
      await session.flush();
      assert.equal(session.folder?.state.kind, "syncing");
      return url ?? "";
    },
    [Symbol.asyncDispose]: async () => {
      await session.close();
    },
  };
}
