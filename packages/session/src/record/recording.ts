import type { Agent, AgentEvent } from "@delta-bridge/acp-records";
import type { HeldBinding } from "../device/binding.ts";
import type { Problem } from "../state.ts";
import type { Feed } from "./feed.ts";
import { createGate } from "./gate.ts";
import type { Recorder } from "./recorder.ts";

const OTHER_CONVERSATION: Problem = {
  code: "other_conversation",
  cause: "This chat now continues another conversation than the one that was shared.",
  cure: "Resume only if what you say in it from now on belongs in this thread.",
};

export interface RecordingOptions {
  agent: Agent;
  binding: HeldBinding;
  recorder: Recorder;
  pause: (problem: Problem) => void;
  onError: (error: unknown) => void;
}

/** Decides which of an agent's events the user has agreed to have recorded. */
export function createRecording({ agent, binding, recorder, pause, onError }: RecordingOptions) {
  let current: Feed | undefined;

  function checkConversation(id: string | undefined) {
    const { mode, conversationId } = binding.value;
    if (mode === "recording" && id !== undefined && id !== conversationId)
      pause(OTHER_CONVERSATION);
  }

  function learnIdentity(event: AgentEvent) {
    if (event.type !== "identity") return;
    const { chatId = binding.value.chatId, conversationId = binding.value.conversationId } = event;
    binding.update({ chatId, conversationId }).catch(onError);
  }

  return {
    /** Takes over `feed`. Its replay is recorded only if the user chose to share the past. */
    listen(feed: Feed, { withReplay }: { withReplay: boolean }) {
      const gate = createGate();
      current?.close();
      current = feed;
      feed.pipe((event, replayed) => {
        learnIdentity(event);
        if (event.type === "turn_start" && !replayed) checkConversation(event.conversationId);
        if (binding.value.mode !== "recording" || (replayed && !withReplay)) gate.withhold(event);
        else if (gate.admits(event)) recorder.record(event);
      });
      // A stored chat is only ever exported on request, so there is nothing to pause.
      if (agent.subscribe) checkConversation(agent.conversationId);
    },
    stop: () => current?.close(),
  };
}
