import type { Worktree } from "@delta-bridge/delta-cli";
import type { Context, FileSync } from "../context.ts";
import { holdsFolder, outdatedFolderOf, worktreeIdOf, type Binding } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { refusal } from "../problems.ts";
import type { FilesState } from "../state.ts";
import { union } from "../union.ts";
import type { SharedFolder } from "./api.ts";
import { wayDown } from "./disk.ts";
import { enterFolder, type LiveFolder, type Seat } from "./live-folder.ts";
import { peopleOf } from "./neighbours.ts";
import { announceChat } from "./open-chats.ts";

/** The files of one chat: whichever folder its binding names at the time. */
export interface Files extends FileSync {
  readonly state: FilesState;
  /** It stays available after the share has ended. */
  readonly folder: SharedFolder | undefined;
  /** Starts to sync, or tries again now. Resolves once `state` is no longer `starting`. */
  start(): Promise<void>;
  /** Tells the mount to stop synchronously, because the window may be about to close. */
  stop(): Promise<void>;
  /** Tells the keeper of a change to the binding, for a chat that syncs nothing by itself. */
  announce(): void;
  /** Resolves once the mount of a folder that the chat has given up is gone. */
  settled(): Promise<unknown>;
  approve(paths?: string[]): Promise<void>;
  allow(paths: string[]): Promise<void>;
  onWorktrees(worktrees: readonly Worktree[]): void;
  close(): Promise<void>;
}

function outdated({ role }: Binding, directory: string): FilesState {
  const cause = "Files have stopped syncing, because this version shares them in a safer way.";
  const cure = role === "owner" ? "Share the folder again." : "Join the thread again.";
  const problem = { code: "files_outdated", cause, cure };
  return { kind: "outdated", problem, directory, held: [], keptOut: [] };
}

export const noFolder = () =>
  refusal("no_folder", "This chat has no shared folder.", "Share or join with files first.");

export async function openFiles(context: Context, binding: HeldBinding): Promise<Files> {
  const { agent, log } = context;
  let place: { folder: LiveFolder; seat: Seat } | undefined;
  let leaving: Promise<unknown> = Promise.resolve();
  const flushing = new Set<Promise<void>>();
  let isStarted = false;
  let isClosed = false;
  const holds = (id: string | undefined) => id !== undefined && holdsFolder(binding.value, id);
  const announce = (isOpen: boolean) => announceChat(context, binding, isOpen);

  function followRename({ id, directory }: SharedFolder) {
    const { folder } = binding.value;
    if (isClosed || folder?.id !== id || folder.directory === directory) return;
    binding.apply({ type: "folder_moved", directory }).catch((error: unknown) => {
      log.error("files", error);
    });
  }

  function current(): LiveFolder | undefined {
    const { folder: tie, role } = binding.value;
    if (isClosed || place?.folder.shared.id === tie?.id) return place?.folder;
    leaving = Promise.all([leaving, place?.folder.leave(place.seat)]);
    place = undefined;
    if (!tie) return undefined;
    const seat: Seat = {
      context,
      wantsFor: () => (isStarted && holds(tie.id) ? [agent.title ?? agent.name] : []),
      onChange() {
        followRename(folder.shared);
        context.changed();
      },
    };
    const folder = enterFolder(tie, role === "owner" ? "owner" : "member", seat);
    place = { folder, seat };
    return folder;
  }

  /** Stopping makes the thread private, but its earlier audience has already seen the folder. */
  async function rememberPeople() {
    const known = peopleOf(binding.value);
    if (!holds(place?.folder.shared.id)) return;
    await place?.folder.local
      .refresh(({ people }) => ({ people: union(people, known) }))
      .catch((error: unknown) => log.error("files", error));
  }

  async function want(isWanted: boolean) {
    if (isClosed) return;
    isStarted = isWanted;
    const folder = current();
    announce(true);
    const done = folder?.reconcile({ isRetry: isWanted });
    for (const seat of folder?.seats ?? []) seat.onChange();
    // A chat that stops does not wait for a mount that others are starting.
    const isWaiting = isWanted || folder?.keptBy().length === 0;
    await Promise.all([isWaiting && done, rememberPeople(), leaving]);
  }

  async function release(direction: "in" | "out", paths: string[] | undefined) {
    const folder = current();
    if (!folder) throw noFolder();
    // A file of the user's that was saved a moment ago. Incoming ones count only as they were shown.
    if (direction === "out") await folder.flush();
    const { state } = folder.shared;
    const held = state.kind === "none" ? [] : state.held;
    await folder.shared.release(
      held.filter((file) => file.direction === direction && (paths?.includes(file.path) ?? true)),
    );
  }

  const opened = current();
  if (opened) {
    await (await context.scope()).remember().catch((error: unknown) => log.error("scope", error));
    await opened.local.readReport().catch((error: unknown) => log.error("files", error));
    followRename(opened.shared);
  }
  announce(true);

  return {
    get state(): FilesState {
      const formerly = outdatedFolderOf(binding.value);
      if (formerly !== undefined) return outdated(binding.value, formerly);
      const folder = current();
      const state = holds(folder?.shared.id) ? folder?.shared.state : undefined;
      if (!folder || !state || state.kind === "none") return { kind: "none" };
      if (isStarted) return state;
      const { directory, held, keptOut } = state;
      return { kind: "stopped", keptBy: folder.keptBy(), directory, held, keptOut };
    },
    get folder() {
      return current()?.shared;
    },
    start: () => want(true),
    stop: () => want(false),
    announce: () => (isClosed ? undefined : announce(true)),
    async settled() {
      const folder = current();
      const isGivenUp = folder && !holds(folder.shared.id) && folder.keptBy().length === 0;
      await Promise.all([leaving, isGivenUp && folder.reconcile()]);
    },
    async flush() {
      const flushed = isStarted ? current()?.flush() : undefined;
      if (!flushed) return;
      flushing.add(flushed);
      await flushed.finally(() => flushing.delete(flushed));
    },
    async isSynced(path) {
      const folder = isStarted ? current() : undefined;
      const way = folder && holds(folder.shared.id) && wayDown(folder.shared.directory, path);
      return way ? folder.isSynced(way).catch(() => false) : false;
    },
    async approve(paths) {
      const shared = current()?.shared;
      if (!paths && shared?.state.kind === "needs_approval") await shared.approve();
      else await release("in", paths);
    },
    allow: (paths) => release("out", paths),
    onWorktrees(worktrees) {
      const folder = isStarted ? current() : undefined;
      const ours = folder?.local.record?.joined?.worktree;
      if (!folder || ours === undefined) return;
      const isThere = worktrees.some(
        ({ reference }) => worktreeIdOf(reference) === worktreeIdOf(ours),
      );
      const { state } = folder.shared;
      // Mounting again finds out what happened to it, and reports that in the state.
      if (state.kind === "failed" ? isThere : !isThere) folder.restart();
    },
    async close() {
      // Otherwise a turn that has just ended would be reported as `idle` before its file changes.
      if (flushing.size > 0) await Promise.all(flushing);
      if (isClosed) return;
      const remembered = rememberPeople();
      // The keeper takes over first, so that a mount which it needs never stops.
      announce(true);
      isClosed = true;
      isStarted = false;
      const left = Promise.all([leaving, remembered, place?.folder.leave(place.seat)]);
      // Until the binding is saved, the disk may still show a paused chat as running.
      await Promise.allSettled([left, binding.note({})]);
      announce(false);
    },
  };
}
