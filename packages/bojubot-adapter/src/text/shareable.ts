import type { AgentEvent } from "@delta-bridge/acp-records";
import { hasContext, isQueryReply, shownPrompt, typedPart } from "./prompt.ts";
import { visible } from "./protocol.ts";
import { withSkillNames, type Skill } from "./skills.ts";

/** What others may see of an event from a stored chat. */
export function shareable(event: AgentEvent, skills: readonly Skill[]): AgentEvent[] {
  if (event.type !== "user_message") return visible(event);
  if (isQueryReply(event.text)) return [];
  const text = withSkillNames(typedPart(event.text), skills);
  // Pictures beside BojuBot's context are attachments. Those pasted into Claude Code are the prompt.
  if (event.images && !hasContext(event.text)) return [{ ...event, text }];
  return [{ type: "user_message", id: event.id, text: shownPrompt(text) }];
}

/** Stands where a line of a transcript cannot be read. */
export function damageMarker(id: string): AgentEvent {
  const text = "(A line of this chat's transcript is damaged, so something may be missing here.)";
  return { type: "agent_message", id, text };
}
