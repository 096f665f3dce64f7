import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { IsolatedFiles } from "../api.ts";
import { refusal, toSessionError } from "../problems.ts";
import { withoutLongPathPrefix } from "./delta-paths.ts";
import { exists } from "./disk.ts";

interface IsolateOptions {
  parent: string;
  child: string;
  owner: string;
  /** Stops the mount, if it still runs. */
  signal: AbortSignal;
}

/** Mounts a subagent's private copies of its parent's worktrees. */
async function isolate(delta: DeltaCli, options: IsolateOptions): Promise<IsolatedFiles> {
  const { parent, child, owner, signal } = options;
  const mount = await delta.mountThread(child, { owner, signal });
  // The thread's own folder holds only links, which an agent may refuse to follow.
  const directory = withoutLongPathPrefix((mount.ready.worktrees[0] ?? mount.ready).directory);
  return {
    directory,
    async merge() {
      // Stopping is the only way to have Delta upload the last changes.
      await mount.stop();
      const death = await mount.ended;
      if (death) throw toSessionError(death);
      // Delta deletes a checkout once it has uploaded it.
      if ((await mount.wasKilled) && (await exists(directory))) {
        throw refusal(
          "sync_failed",
          `The subagent's files were not merged, because Delta was stopped before its last upload. They are in ${directory}.`,
          "Copy the changes that you want from there.",
        );
      }
      await delta.mergeThread(child, parent, { signal }).catch((error: unknown) => {
        throw toSessionError(error);
      });
    },
    close: () => mount.stop(),
  };
}

/** A chat's isolated mounts, which end with its connection at the latest. */
export function createIsolations(delta: DeltaCli) {
  const mounted: IsolatedFiles[] = [];
  return {
    async add(options: IsolateOptions) {
      const files = await isolate(delta, options);
      mounted.push(files);
      return files;
    },
    close: () => Promise.all(mounted.splice(0).map((files) => files.close())),
  };
}
