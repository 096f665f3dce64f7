import type { DeltaCli, MountedThread } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import type { Files } from "./files.ts";
import { superviseMount } from "./supervisor.ts";

/** The owner is stable, so that a restart gets the same folder, and any files that were kept. */
export const mountThread = (
  delta: DeltaCli,
  binding: HeldBinding,
  options: { signal: AbortSignal; join?: boolean },
) => delta.mountThread(threadOf(binding), { owner: binding.value.externalId, ...options });

/**
 * Where an agent works in a mounted thread: in its first checkout. The thread's own folder holds
 * only links, and Claude Code refuses to follow a link out of its working directory.
 */
export const workingDirectoryOf = ({ directory, worktrees }: MountedThread) =>
  worktrees[0]?.directory ?? directory;

const listOf = (worktrees: readonly { reference: string }[]) =>
  JSON.stringify(worktrees.map(({ reference }) => reference).sort());

const nothing = () => Promise.resolve();

/** The checkouts of a joined thread, which Delta makes and deletes. */
export function threadFiles(context: Context, binding: HeldBinding): Files {
  let mounted: string | undefined;
  let checkouts: string[] = [];
  let announced: string | undefined;

  const supervisor = superviseMount(context, {
    async mount(signal) {
      const expected = announced;
      const mount = await mountThread(context.delta, binding, { signal });
      mounted = listOf(mount.ready.worktrees);
      checkouts = mount.ready.worktrees.map(({ directory }) => directory);
      if (announced !== expected && announced !== mounted) supervisor.remount();
      return mount;
    },
    onChange: context.changed,
  });
  const stop = () => supervisor.stop();

  return {
    get state() {
      return supervisor.state;
    },
    start: async () => (binding.value.workspace?.isMounted ? supervisor.start() : undefined),
    otherCheckouts: () => checkouts.filter((each) => each !== binding.value.workspace?.directory),
    // The files are the thread's already, so there is nothing to ask before syncing them.
    approve: nothing,
    settled: nothing,
    allow: nothing,
    recheck: nothing,
    onWorktrees(worktrees) {
      announced = listOf(worktrees);
      if (announced !== mounted && supervisor.state.kind === "syncing") supervisor.remount();
    },
    stop,
    close: stop,
  };
}
