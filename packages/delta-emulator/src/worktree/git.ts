import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { posix, resolve } from "node:path";
import { CommandError } from "../errors.ts";

/** Git's output, or undefined if it refuses. */
export function git(directory: string, ...args: string[]): string | undefined {
  const options = { encoding: "utf8", maxBuffer: Infinity } as const;
  const { error, status, stdout } = spawnSync("git", ["-C", directory, ...args], options);
  if (error) throw new CommandError("failed", `cannot run Git: ${error.message}`);
  return status === 0 ? stdout.replace(/\n$/, "") : undefined;
}

/**
 * Checks that a folder meets Delta's requirements, and returns its real path and its remote's
 * address.
 */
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
  const folder = resolve(directory, remote);
  return { directory, remote: existsSync(folder) ? folder : remote };
}

/** Null before the first commit. */
export const headOf = (directory: string): string | null =>
  git(directory, "rev-parse", "--verify", "HEAD") ?? null;

function ask(directory: string, ...args: string[]): string {
  // Without this check, Git would answer for a repository further up.
  const answer = existsSync(resolve(directory, ".git")) ? git(directory, ...args) : undefined;
  if (answer !== undefined) return answer;
  throw new CommandError("checkout_inactive", `${directory} is no longer a Git checkout`);
}

export const gitFolderOf = (directory: string): string =>
  ask(directory, "rev-parse", "--absolute-git-dir");

/** Tracked files, even if ignored, and untracked files that are not ignored. */
export const syncablePaths = (directory: string): string[] =>
  ask(directory, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    .split("\0")
    .filter(Boolean);

/** The folders that hold a tracked file at any depth. The top level, `.`, is always one. */
export function trackedFolders(directory: string): Set<string> {
  const folders = new Set(["."]);
  for (const path of ask(directory, "ls-files", "-z", "--cached").split("\0")) {
    for (let at = posix.dirname(path); !folders.has(at); at = posix.dirname(at)) folders.add(at);
  }
  return folders;
}

/** Ignored files, and the folders that an ignore rule names. */
export const ignoredPaths = (directory: string): string[] =>
  ask(directory, "--no-optional-locks", "status", "-z", "--ignored=matching", "--untracked-files")
    .split("\0")
    .filter((entry) => entry.startsWith("!! "))
    .map((entry) => entry.slice(3).replace(/\/$/, ""));
