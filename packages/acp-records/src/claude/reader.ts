import { randomUUID } from "node:crypto";
import type { AgentEvent } from "../events.ts";
import { Drafts } from "./drafts.ts";
import { isSubagent, lineSchema, sessionSchema, textsOf } from "./lines.ts";
import type { AssistantLine, StreamLine, UserLine } from "./lines.ts";
import { outcomeOf, type Outcome } from "./outcome.ts";
import { isInterruption, promptOf, taskNoticeOf } from "./prompts.ts";
import { ToolCalls } from "./tool-calls.ts";

/** Reads one run of Claude Code, or one transcript. Turns are the host's to start and end. */
export interface ClaudeReader {
  /** Takes a parsed line of `stream-json` or of a transcript. An unknown line gives no events. */
  read(line: unknown): AgentEvent[];
  /** Finishes text that was still streaming, and fails the tool calls that have no result. */
  end(): AgentEvent[];
  /** The latest session id that a line has named. */
  readonly sessionId: string | undefined;
  /** What the latest result, API error or interruption said. A killed run may have none. */
  readonly outcome: Outcome | undefined;
}

export function createClaudeReader(): ClaudeReader {
  return new Reader();
}

class Reader implements ClaudeReader {
  sessionId: string | undefined;
  outcome: Outcome | undefined;
  #drafts = new Drafts();
  #tools = new ToolCalls();
  #hasCustomTitle = false;

  read(input: unknown): AgentEvent[] {
    const ids = sessionSchema.parse(input);
    this.sessionId = ids.session_id ?? ids.sessionId ?? this.sessionId;

    const line = lineSchema.safeParse(input).data;
    switch (line?.type) {
      case "stream_event":
        return isSubagent(line) ? [] : this.#readChunk(line);
      case "assistant":
        return isSubagent(line) ? this.#startSubagentTools(line) : this.#readReply(line);
      case "user":
        return [...this.#finishTools(line), ...(isSubagent(line) ? [] : this.#readPrompt(line))];
      case "system":
        return this.#tools.notify({
          id: line.tool_use_id,
          status: line.status,
          report: line.summary,
        });
      case "result":
        this.outcome = outcomeOf(line, this.outcome);
        return this.#drafts.flush();
      case "custom-title":
        this.#hasCustomTitle = true;
        return [{ type: "title", title: line.customTitle }];
      case "ai-title":
        return this.#hasCustomTitle ? [] : [{ type: "title", title: line.aiTitle }];
      case undefined:
        return [];
    }
  }

  end(): AgentEvent[] {
    return [...this.#drafts.flush(), ...this.#tools.failOpen()];
  }

  #readChunk(line: StreamLine): AgentEvent[] {
    if (line.event.type === "message_start") {
      this.#drafts.startReply();
      return [];
    }
    const { index, delta } = line.event;
    const text = delta.text ?? delta.thinking;
    if (text === undefined) return [];
    const type = delta.text === undefined ? "agent_thought" : "agent_message";
    return this.#drafts.add({ type, id: idOf(line), text, index });
  }

  #readReply(line: AssistantLine): AgentEvent[] {
    const { model, content } = line.message;
    const text = textsOf(content).join("\n");
    if (line.isApiErrorMessage || line.error) return this.#readError(text, idOf(line));
    if (model === "<synthetic>" && text === "No response requested.") return [];

    return content.flatMap((block, index): AgentEvent[] => {
      const id = index === 0 ? idOf(line) : `${idOf(line)}:${index}`;
      switch (block.type) {
        case "text":
          return this.#drafts.finish({ type: "agent_message", id, text: block.text });
        case "thinking":
          return this.#drafts.finish({ type: "agent_thought", id, text: block.thinking });
        case "tool_use":
          // Text that comes after a call must not take the place of a draft from before it.
          return [...this.#drafts.flush(), this.#tools.start(block)];
        default:
          return [];
      }
    });
  }

  #readError(error: string, id: string): AgentEvent[] {
    this.outcome = { stopReason: "error", error };
    const text = error.startsWith("API Error") ? error : `API Error: ${error}`;
    return [...this.#drafts.flush(), { type: "agent_message", id, text }];
  }

  #readPrompt(line: UserLine): AgentEvent[] {
    if (isInterruption(line)) this.outcome = { stopReason: "cancelled" };
    const notice = taskNoticeOf(line);
    const reports = notice ? this.#tools.notify(notice) : [];
    return [...reports, ...promptOf(line, idOf(line))];
  }

  #startSubagentTools({ message }: AssistantLine): AgentEvent[] {
    return message.content
      .filter((block) => block.type === "tool_use")
      .map((block) => this.#tools.start(block));
  }

  #finishTools(line: UserLine): AgentEvent[] {
    const results = line.message.content.filter((block) => block.type === "tool_result");
    // A line has one set of details, which does not say whose it is.
    const details = results.length === 1 ? (line.toolUseResult ?? line.tool_use_result) : undefined;
    return results.map((block) => this.#tools.finish(block, details));
  }
}

/** A line's id, unlike the API's message id, is shared by no other block and no retry. */
const idOf = (line: { uuid?: string | undefined }): string => line.uuid ?? randomUUID();
