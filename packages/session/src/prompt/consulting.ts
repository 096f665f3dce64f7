import type { ThreadView } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { refusal } from "../problems.ts";
import { brief } from "./briefing.ts";
import { NewsTracker } from "./news.ts";
import { onceRead } from "./reading.ts";

export type Consulting = ReturnType<typeof createConsulting>;

/** A thread that a chat is asked about without being connected to it. */
export function createConsulting({ agent }: Context, isUnshared: () => boolean) {
  let pending: string | undefined;
  let stopWaiting: (() => void) | undefined;
  let wasUsed = false;

  return {
    /** Such a chat is meant to stay private, so it is never recorded automatically. */
    get wasUsed() {
      return wasUsed;
    },
    add: (view: ThreadView, link: string) => {
      if (!agent.holdPrompts) {
        throw refusal(
          "cannot_hold",
          `${agent.name} cannot be given context.`,
          `Update ${agent.name}.`,
        );
      }
      if (!isUnshared()) {
        throw refusal(
          "is_shared",
          "This chat is shared, so a question in it is not private.",
          "Start a new chat.",
        );
      }
      pending = brief(new NewsTracker().newsIn(view), { link, isPrivate: true })?.text;
      wasUsed = true;
    },
    take() {
      stopWaiting?.();
      if (pending) stopWaiting = onceRead(agent, () => (pending = undefined));
      return pending;
    },
    close: () => stopWaiting?.(),
  };
}
