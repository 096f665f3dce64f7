import { asToolContent, imageBlock, isBlank, textBlock } from "../blocks.ts";
import type { AgentEvent, Image, TurnEndEvent } from "../events.ts";
import type { Activity, Block, Update } from "../update.ts";
import { describeChanges } from "./diff.ts";
import { describeTool } from "./tools.ts";

/** Options of `toUpdate`. */
export interface ToUpdateOptions {
  /** Where the agent works. Paths inside it are shown relative to it. */
  directory?: string | undefined;
  /** True for what is happening now, false for history. */
  live: boolean;
  /** In a subagent's thread: the external id of the parent, to whom its prompts are credited. */
  sender?: string | undefined;
}

const jsonRpcInternalError = -32603;

/** Translates one event, or gives nothing if it has nothing to show. Clean the result next. */
export function toUpdate(event: AgentEvent, options: ToUpdateOptions): Update | undefined {
  const { directory, live, sender } = options;
  const meta = (kind: ActivityKind) => (live ? { _meta: activity(kind) } : {});

  switch (event.type) {
    case "user_message":
    case "agent_message":
    case "agent_thought": {
      const content = toBlocks(event);
      if (content.length === 0) return undefined;
      const message = { sessionUpdate: event.type, messageId: event.id, content };
      const { _meta } = meta(event.type);
      if (event.type !== "user_message" || !sender) return { ...message, ...(_meta && { _meta }) };
      return { ...message, _meta: { delta: { ..._meta?.delta, sender: { external_id: sender } } } };
    }
    case "tool_call": {
      const described = describeTool(event.name, event.input, directory);
      return {
        sessionUpdate: "tool_call_update",
        toolCallId: event.id,
        name: event.name,
        title: event.title === undefined || isBlank(event.title) ? described.title : event.title,
        kind: event.kind ?? described.kind,
        status: "in_progress",
        ...(event.input !== undefined && { rawInput: event.input }),
        ...meta("tool_call"),
      };
    }
    case "tool_result": {
      const blocks = toBlocks({ text: event.output, images: event.images });
      const changes = describeChanges(event.changes ?? [], directory);
      return {
        sessionUpdate: "tool_call_update",
        toolCallId: event.id,
        status: event.failed ? "failed" : "completed",
        content: [...blocks.map(asToolContent), ...changes],
        ...meta(changes.some(({ type }) => type === "diff") ? "edit" : "tool_call"),
      };
    }
    case "title":
      if (isBlank(event.title)) return undefined;
      return { sessionUpdate: "session_info_update", title: event.title };
    case "turn_start":
      return { sessionUpdate: "state_update", state: "running" };
    case "turn_end":
      return toIdle(event);
    case "plan": {
      const entries = event.entries.map(
        ({ text, status }) => ({ content: text, priority: "medium", status }) as const,
      );
      return { sessionUpdate: "plan_update", plan: { type: "items", planId: "plan", entries } };
    }
    case "notice": {
      const { severity, title, description = "" } = event;
      if (isBlank(title)) return undefined;
      const details = isBlank(description) ? {} : { description };
      return { sessionUpdate: "notice", severity, title, ...details };
    }
    case "plan_step":
    case "identity":
    case "subagent":
      return undefined;
  }
}

type ActivityKind = Activity["delta"]["activity_kind"];

function activity(kind: ActivityKind): Activity {
  return {
    delta: { work_origin: "external_agent", interaction_surface: "cli", activity_kind: kind },
  };
}

function toBlocks({ text, images = [] }: { text: string; images?: Image[] | undefined }): Block[] {
  return [...(isBlank(text) ? [] : [textBlock(text)]), ...images.map(imageBlock)];
}

function toIdle({ stopReason = "end_turn", error = "" }: TurnEndEvent): Update {
  const idle = { sessionUpdate: "state_update", state: "idle", stopReason } as const;
  if (stopReason !== "error") return idle;
  const message = isBlank(error) ? "The agent failed." : error;
  return { ...idle, error: { code: jsonRpcInternalError, message } };
}
