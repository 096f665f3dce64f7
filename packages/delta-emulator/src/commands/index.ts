import type { Command } from "../cli/command.ts";
import { appVerbs } from "./app.ts";
import { threadAppend } from "./append.ts";
import * as auth from "./auth.ts";
import { threadCreate } from "./create.ts";
import * as find from "./find.ts";
import { threadMount, worktreeMount } from "./mount.ts";
import * as org from "./org.ts";
import * as sharing from "./sharing.ts";
import * as thread from "./thread.ts";
import { threadWatch } from "./watch.ts";
import * as worktree from "./worktree.ts";

export const commands: ReadonlyMap<string, Command> = new Map([
  ["auth status", auth.authStatus],
  ["auth login", auth.authLogin],
  ["auth wait", auth.authWait],
  ["open", find.open],
  ["org list", org.orgList],
  ["org current", org.orgCurrent],
  ["org switch", org.orgSwitch],
  ["org create", org.orgCreate],
  ["org invite", org.orgInvite],
  ["thread contract", thread.threadContract],
  ["thread create", threadCreate],
  ["thread list", find.threadList],
  ["thread search", find.threadSearch],
  ["thread status", thread.threadStatus],
  ["thread share", sharing.threadShare],
  ["thread unshare", sharing.threadUnshare],
  ["thread invite", sharing.threadInvite],
  ["thread append", threadAppend],
  ["thread watch", threadWatch],
  ["thread stop", thread.threadStop],
  ["thread fork", thread.threadFork],
  ["thread discard", thread.threadDiscard],
  ["thread mount", threadMount],
  ["thread merge", thread.threadMerge],
  ["worktree create", worktree.worktreeCreate],
  ["worktree list", worktree.worktreeList],
  ["worktree attach", worktree.worktreeAttach],
  ["worktree detach", worktree.worktreeDetach],
  ["worktree mount", worktreeMount],
  ...Object.entries(appVerbs).map(([verb, command]) => [`app ${verb}`, command] as const),
]);
