import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { CommandError } from "../errors.ts";

/** Git's output, or undefined if it refuses. */
function git(directory: string, ...args: string[]): string | undefined {
  const options = { encoding: "utf8", maxBuffer: Infinity } as const;
  const { error, status, stdout } = spawnSync("git", ["-C", directory, ...args], options);
  if (error) throw new CommandError("failed", `cannot run Git: ${error.message}`);
  return status === 0 ? stdout.replace(/\n$/, "") : undefined;
}

/** Checks what Delta asks of a folder, and returns its real path and its remote's address. */
export function inspectCheckout(path: string): { directory: string; remote: string } {
  const refuse = (problem: string) => new CommandError("invalid_reference", `${path} ${problem}`);
  if (!existsSync(path)) throw refuse("does not exist");
  const directory = realpathSync.native(path);
  const top = git(directory, "rev-parse", "--show-toplevel");
  if (top === undefined) throw refuse("is not a Git checkout");
  if (realpathSync.native(top) !== directory) throw refuse(`is not the top level of ${top}`);

  const remotes = git(directory, "remote")?.split("\n").filter(Boolean) ?? [];
  if (remotes.length === 0) throw refuse("has no Git remote");
  const name = remotes.length === 1 ? remotes.join() : "origin";
  const remote = git(directory, "remote", "get-url", "--", name);
  if (remote === undefined) throw refuse("has several remotes, and none is named origin");
  return { directory, remote };
}

/** Null before the first commit. */
export const headOf = (directory: string): string | null =>
  git(directory, "rev-parse", "--verify", "HEAD") ?? null;

/** Tracked files, even if ignored, and untracked files that are not ignored. */
export function syncablePaths(directory: string): string[] {
  const listed = git(directory, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  if (listed !== undefined) return [...new Set(listed.split("\0").filter(Boolean))];
  throw new CommandError("checkout_inactive", `${directory} is no longer a Git checkout`);
}
