import type { User, Worktree } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadOf, type HeldBinding } from "../device/binding.ts";
import { nameOf } from "../render/item.ts";
import { isOthersTurn } from "./snapshot.ts";
import { createTakeover } from "./takeover.ts";
import { createWatcher } from "./watcher.ts";

export interface ReceiverOptions {
  onWorktrees: (worktrees: readonly Worktree[]) => void;
  /** Hears the number of a turn that was taken over. */
  onLost: (turn: number) => void;
}

/** The watch through which a chat takes part in its thread. It hides the chat's own items. */
export function createReceiver(
  context: Context,
  binding: HeldBinding,
  { onWorktrees, onLost }: ReceiverOptions,
) {
  const { id, login } = binding.value.account;
  const isSelf = ({ user_id, name }: User) => user_id === id || name === login;
  const takeover = createTakeover(context, isSelf, onLost);
  const watcher = createWatcher(context, {
    thread: () => threadOf(binding),
    // We are the agent's owner: its own process ends with every turn, and we send `idle` then.
    watch: () => ({
      producer: producerOf(binding),
      participate: context.agent.name,
      ownerPid: process.pid,
    }),
    onChange: context.changed,
    onFrame(frame) {
      takeover.onFrame(frame);
      if (frame.type === "worktrees") onWorktrees(frame.worktrees);
    },
  });

  return {
    takeover,
    watcher,
    /** Who else is in the thread, and whose turn is running unless it is this chat's. */
    company() {
      const { view } = watcher;
      if (!view?.live) return { people: [], working: null };
      return {
        people: view.presence.filter((user) => !isSelf(user)).map(nameOf),
        working: isOthersTurn(view) ? nameOf(view.turn.user) : null,
      };
    },
  };
}
