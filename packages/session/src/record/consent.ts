import type { Agent, AgentEvent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import type { Details } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { eventFault, invalidEvent } from "../event-fault.ts";
import { tightened } from "../privacy/choice.ts";
import type { Problem } from "../problems.ts";
import type { Feed } from "./feed.ts";

const OTHER_CONVERSATION: Problem = {
  code: "other_conversation",
  cause: "This chat now continues another conversation than the one that was shared.",
  cure: "Resume only if what you say in it from now on belongs in this thread.",
};

/** Marks a call of the turn in progress that was made before the user shared. */
function beforeShare(event: AgentEvent): AgentEvent {
  if (event.type === "subagent") return { ...event, event: beforeShare(event.event) };
  return event.type === "tool_call" ? { ...event, isBeforeShare: true } : event;
}

export interface ConsentOptions {
  binding: HeldBinding;
  record: (event: AgentEvent) => void;
  pause: (problem: Problem) => Promise<void>;
}

/** Decides which of an agent's events the user has agreed to have recorded. */
export function createConsent(
  { agent, log, warn, givenPrivacy }: Context,
  { binding, record, pause }: ConsentOptions,
) {
  const onError = (error: unknown) => log.error("record", error);
  const steps = createStepGate();
  let current: Feed | undefined;

  const remember = (details: Details) => void binding.note(details).catch(onError);

  function checkConversation(id: string | undefined) {
    const { mode, conversationId } = binding.value;
    if (mode === "recording" && id !== undefined && id !== conversationId)
      pause(OTHER_CONVERSATION).catch(onError);
  }

  function learnIdentity(event: AgentEvent) {
    if (event.type !== "identity") return;
    const { chatId = binding.value.chatId, conversationId = binding.value.conversationId } = event;
    remember({ chatId, conversationId });
  }

  /** A joined thread is not ours to rename. */
  const isForeignTitle = ({ type }: AgentEvent) =>
    type === "title" && binding.value.role !== "owner";

  return {
    /** Takes over `feed`. Its replay is recorded only if the user chose to share the past. */
    listen(feed: Feed, { withReplay }: { withReplay: boolean }) {
      const gate = createGate(agent);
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
        if (binding.value.mode !== "recording" || (replayed && !withReplay)) {
          gate.withhold(event);
          // A share that is starting has a feed of its own, and decides on this event again.
          if (binding.value.mode !== "sharing") steps.withhold(event);
          if (event.type === "turn_start" && binding.value.mode !== "sharing")
            remember({ hasKeptTurns: true });
        } else if (gate.admits(event) && !isForeignTitle(event)) {
          if (!("partial" in event && event.partial))
            remember({ privacy: tightened(binding.value.privacy, givenPrivacy()) });
          record(steps.admit(replayed ? beforeShare(event) : event));
        }
      });
      // A stored chat is only ever exported on request, so there is nothing to pause.
      if (agent.subscribe) checkConversation(agent.conversationId);
    },
    stop: () => current?.close(),
  };
}

/**
 * Keeps back what is said while recording is off, also when a later event would repeat it: each
 * update of a message has its whole text, and a chat takes its title from its first prompt.
 */
function createGate({ hasUniqueIds }: Agent) {
  /** By id: the turn in which it was last kept back. */
  const withheldIds = new Map<string, number>();
  let turn = 0;
  let isTurnWithheld = false;

  return {
    withhold(event: AgentEvent): void {
      if ("id" in event) withheldIds.set(event.id, turn);
      if (event.type === "turn_start") isTurnWithheld = true;
    },
    admits(event: AgentEvent): boolean {
      if (event.type === "turn_start") {
        isTurnWithheld = false;
        turn++;
      }
      if (event.type === "title") return !isTurnWithheld;
      if (!("id" in event)) return true;
      // In a later turn, the id is that of a new message or call.
      const mayBeNew = !hasUniqueIds && event.type !== "tool_result" && event.type !== "subagent";
      if (mayBeNew && withheldIds.get(event.id) !== turn) withheldIds.delete(event.id);
      return !withheldIds.has(event.id);
    },
  };
}

/** An agent repeats its whole plan at each change, with the steps that it added while recording was off. */
function createStepGate() {
  const isAdmitted = new Map<string, boolean>();

  function note(event: AgentEvent, verdict: boolean) {
    if (event.type !== "plan") return;
    for (const { text } of event.entries) if (!isAdmitted.has(text)) isAdmitted.set(text, verdict);
  }

  return {
    withhold: (event: AgentEvent) => note(event, false),
    admit(event: AgentEvent): AgentEvent {
      note(event, true);
      if (event.type !== "plan") return event;
      return { ...event, entries: event.entries.filter(({ text }) => isAdmitted.get(text)) };
    },
  };
}
