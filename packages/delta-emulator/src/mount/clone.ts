import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { git } from "../worktree/git.ts";
import type { Snapshot } from "../worktree/store.ts";

/**
 * Throws if the worktree's remote is a path on another computer, which a clone could not fetch
 * from.
 */
export function requireReachable({ home, settings }: Context, snapshot: Snapshot): void {
  const isPath = isAbsolute(snapshot.remote) || snapshot.remote.startsWith("file://");
  if (settings.foreignDiskRemote === "mounted" || !isPath || snapshot.home === home) return;
  throw new CommandError("failed", "remote returned no git blobs", {
    reason: "worktree_remote_failed",
  });
}

/**
 * Makes a Git checkout at the worktree's commit, with no files yet. The emulator has no network, so
 * for a remote that is not a folder it clones the original checkout, and checks there that the
 * commit was pushed.
 */
export function cloneWithoutFiles(directory: string, { remote, head }: Snapshot, origin: string) {
  const isLocal = existsSync(remote) || remote.startsWith("file://");
  const source = isLocal ? remote : origin;
  const draft = `${directory}.draft`;
  const succeeds = (...args: string[]) => git(draft, ...args) !== undefined;
  const isPushed = (commit: string) =>
    isLocal ||
    Boolean(git(origin, "for-each-ref", "--contains", commit, "refs/remotes")) ||
    git(origin, "rev-parse", "--verify", "FETCH_HEAD") === commit;
  const moveTo = (commit: string) =>
    succeeds("read-tree", commit) && succeeds("update-ref", "--no-deref", "HEAD", commit);

  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const isReady =
    succeeds("clone", "--no-checkout", "--origin", "origin", "--", source, ".") &&
    (isLocal || succeeds("remote", "set-url", "--", "origin", remote)) &&
    (head === null || (isPushed(head) && moveTo(head)));
  if (!isReady) {
    rmSync(dirname(directory), { recursive: true });
    throw new CommandError("failed", `cannot get commit ${head ?? "HEAD"} from ${remote}`, {
      reason: "missing_commits",
    });
  }
  renameSync(draft, directory);
}
