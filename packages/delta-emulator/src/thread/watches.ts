import { isAlive, isOrphaned } from "../process/table.ts";
import type { ThreadLedger, ThreadState, Watch } from "./state.ts";
import { endTurn, runningTurn } from "./turns.ts";

export function addWatch(ledger: ThreadLedger, opened: ThreadState, watch: Watch): void {
  ledger.commit((state = opened) => ({ state: { ...state, watches: [...state.watches, watch] } }));
}

/**
 * Removes the watches that `hasEnded` picks. If one's owner process has died, its producer's
 * running turn ends.
 */
export function removeWatches(
  ledger: ThreadLedger,
  hasEnded: (watch: Watch) => boolean,
  hasOwner: (watch: Watch) => boolean,
): void {
  const found = ledger.read();
  if (!found?.watches.some(hasEnded)) return;
  ledger.commit((state = found) => {
    const ended = state.watches.filter(hasEnded);
    state.watches = state.watches.filter((watch) => !ended.includes(watch));
    const producer = runningTurn(state)?.producer;
    const orphan = ended.find((watch) => watch.producer === producer && !hasOwner(watch));
    return { state, events: orphan ? endTurn(state, orphan.deathStatus) : [] };
  });
}

/**
 * Cleans up after killed watches. The emulator has no app, so whichever command next opens the
 * thread does this.
 */
export function sweepWatches(server: string, ledger: ThreadLedger): void {
  const hasOwner = ({ pid, ownerPid }: Watch) =>
    isAlive(server, ownerPid) && !isOrphaned(server, pid);
  removeWatches(ledger, (watch) => !isAlive(server, watch.pid) || !hasOwner(watch), hasOwner);
}

export const participantsOf = (
  server: string,
  { watches }: ThreadState,
): { user: string; agent: string }[] =>
  watches.flatMap(({ pid, user, agent }) => (agent && isAlive(server, pid) ? { user, agent } : []));
