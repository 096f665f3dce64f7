import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";
import type { FilesState } from "../state.ts";
import type { Files } from "./files.ts";
import { enterFolder, type Seat } from "./shared-folder.ts";

/** The user's own checkout, whichever the binding names at the time. */
export function ownFiles(context: Context, binding: HeldBinding): Files {
  let seat: Seat | undefined;
  let leaving: Promise<unknown> = Promise.resolve();

  function currentSeat() {
    const { checkout, account } = binding.value;
    if (seat?.directory !== checkout?.directory) {
      leaving = Promise.all([leaving, seat?.leave()]);
      seat = checkout && enterFolder(context, account.id, checkout);
    }
    return seat;
  }

  return {
    get state(): FilesState {
      return currentSeat()?.state() ?? { kind: "none" };
    },
    start: async () => currentSeat()?.start(),
    async stop() {
      await Promise.all([currentSeat()?.stop(), leaving]);
    },
    settled: () => (currentSeat(), leaving),
    approve: async () => currentSeat()?.approve(),
    allow: async (flagged) => currentSeat()?.allow(flagged),
    recheck: async () => currentSeat()?.recheck(),
    // Worktrees that teammates add are theirs, and no part of this folder.
    otherCheckouts: () => [],
    onWorktrees: () => undefined,
    async close() {
      await Promise.all([leaving, seat?.leave()]);
    },
  };
}
