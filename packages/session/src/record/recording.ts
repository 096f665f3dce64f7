import type { AgentEvent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/binding.ts";
import { eventFault, invalidEvent } from "../event-fault.ts";
import type { Problem } from "../state.ts";
import type { Feed } from "./feed.ts";
import { createGate } from "./gate.ts";

const OTHER_CONVERSATION: Problem = {
  code: "other_conversation",
  cause: "This chat now continues another conversation than the one that was shared.",
  cure: "Resume only if what you say in it from now on belongs in this thread.",
};

export interface RecordingOptions {
  binding: HeldBinding;
  record: (event: AgentEvent) => void;
  pause: (problem: Problem) => Promise<void>;
}

/** Decides which of an agent's events the user has agreed to have recorded. */
export function createRecording(
  { agent, log, warn }: Context,
  { binding, record, pause }: RecordingOptions,
) {
  const onError = (error: unknown) => log.error("record", error);
  let current: Feed | undefined;

  function checkConversation(id: string | undefined) {
    const { mode, conversationId } = binding.value;
    if (mode === "recording" && id !== undefined && id !== conversationId)
      pause(OTHER_CONVERSATION).catch(onError);
  }

  function learnIdentity(event: AgentEvent) {
    if (event.type !== "identity") return;
    const { chatId = binding.value.chatId, conversationId = binding.value.conversationId } = event;
    binding.update({ chatId, conversationId }).catch(onError);
  }

  /** A joined thread is not ours to rename. */
  const isForeignTitle = ({ type }: AgentEvent) =>
    type === "title" && binding.value.role !== "owner";

  return {
    /** Takes over `feed`. Its replay is recorded only if the user chose to share the past. */
    listen(feed: Feed, { withReplay }: { withReplay: boolean }) {
      const gate = createGate();
      current?.close();
      current = feed;
      feed.pipe((event, replayed) => {
        const fault = eventFault(event);
        if (fault) {
          warn(invalidEvent(fault));
          return;
        }
        learnIdentity(event);
        if (event.type === "turn_start" && !replayed) checkConversation(event.conversationId);
        if (binding.value.mode !== "recording" || (replayed && !withReplay)) gate.withhold(event);
        else if (gate.admits(event) && !isForeignTitle(event)) record(event);
      });
      // A stored chat is only ever exported on request, so there is nothing to pause.
      if (agent.subscribe) checkConversation(agent.conversationId);
    },
    stop: () => current?.close(),
  };
}
