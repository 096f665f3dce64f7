import type { User } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { nameOf } from "../render/item.ts";
import { isOthersTurn } from "./snapshot.ts";
import { createWatcher } from "./watcher.ts";

/** The watch through which a chat takes part in its thread. It hides the chat's own items. */
export function createPresence(context: Context, binding: HeldBinding) {
  const { id, login } = binding.value.account;
  const isSelf = ({ user_id, name }: User) => user_id === id || name === login;
  const watcher = createWatcher(context, {
    thread: () => threadOf(binding),
    // We are the agent's owner: its own process ends with every turn, and we send `idle` then.
    watch: () => ({
      producer: producerOf(binding),
      participate: context.agent.name,
      ownerPid: process.pid,
    }),
    onChange: context.changed,
  });

  return {
    isSelf,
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
