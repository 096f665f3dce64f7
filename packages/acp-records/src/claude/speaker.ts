import { randomUUID } from "node:crypto";
import type { AgentEvent } from "../events.ts";
import { Commands } from "./commands.ts";
import { Drafts } from "./drafts.ts";
import { textsOf, type Block } from "./lines.ts";
import type { AssistantLine, MessageLine, ResultLine, StreamLine, UserLine } from "./lines.ts";
import { outcomeOf, type Outcome } from "./outcome.ts";
import { hasResults, isInterruption, promptOf, taskNoticeOf } from "./prompts.ts";
import { Queue } from "./queue.ts";
import { ToolCalls } from "./tool-calls.ts";

/** Reads the lines of one agent: the main one, or a subagent. */
export class Speaker {
  outcome: Outcome | undefined;
  readonly tools = new ToolCalls();
  readonly queue = new Queue();
  readonly #commands = new Commands();
  readonly #drafts = new Drafts();

  read(line: MessageLine): AgentEvent[] {
    if (line.type === "stream_event") return this.#readChunk(line);
    if (line.type === "assistant") return this.#readReply(line);
    if (line.type === "attachment") {
      return [...this.#readNotice(line.attachment.prompt), ...this.queue.deliver(line, idOf(line))];
    }
    return [...this.#finishTools(line), ...this.#readPrompt(line)];
  }

  /** For a line of an unknown subagent, whose words must not pass for this agent's. */
  readTools(line: MessageLine): AgentEvent[] {
    if (line.type === "stream_event" || line.type === "attachment") return [];
    if (line.type === "user") {
      return this.#finishTools(line).filter(({ type }) => type.startsWith("tool_"));
    }
    return line.message.content
      .filter((block) => block.type === "tool_use")
      .flatMap((block) => this.tools.start(block));
  }

  readResult(line: ResultLine): AgentEvent[] {
    this.outcome = outcomeOf(line, this.outcome);
    return this.#drafts.flush();
  }

  end(): AgentEvent[] {
    return [...this.#drafts.flush(), ...this.tools.failOpen()];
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
    if (model === "<synthetic>" && text === "No response requested.") return [];

    const asked = [...this.#commands.beforeReply(), ...this.queue.flush(idOf(line))];
    const isError = line.isApiErrorMessage || line.error;
    return [...asked, ...(isError ? this.#readError(text, idOf(line)) : this.#readBlocks(line))];
  }

  #readBlocks(line: AssistantLine): AgentEvent[] {
    const cut = (line.aborted ?? line.isAbortedMidStream) ? { partial: true } : {};
    return line.message.content.flatMap((block, index): AgentEvent[] => {
      const id = index === 0 ? idOf(line) : `${idOf(line)}:${index}`;
      switch (block.type) {
        case "text":
          return this.#drafts.finish({ type: "agent_message", id, text: block.text, ...cut });
        case "thinking":
          return this.#drafts.finish({ type: "agent_thought", id, text: block.thinking, ...cut });
        case "tool_use":
          // Text that comes after a call must not take the place of a draft from before it.
          return [...this.#drafts.flush(), ...this.tools.start(block)];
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
    const id = idOf(line);
    const { content } = line.message;
    const prompt = promptOf(line, id);
    const beginsTurn = prompt.length > 0 && !hasResults(line);
    const earlier = beginsTurn ? this.queue.beginTurn(content, id) : [];
    return [...this.#readNotice(content), ...earlier, ...prompt, ...this.#commands.read(line, id)];
  }

  #readNotice(content: Block[]): AgentEvent[] {
    const notice = taskNoticeOf(content);
    return notice ? this.tools.notify(notice) : [];
  }

  #finishTools(line: UserLine): AgentEvent[] {
    const results = line.message.content.filter((block) => block.type === "tool_result");
    // A line has one set of details, which does not say whose it is.
    const details = results.length === 1 ? (line.toolUseResult ?? line.tool_use_result) : undefined;
    return results.flatMap((block) => this.tools.finish(block, details));
  }
}

/** A line's id, unlike the API's message id, is shared by no other block and no retry. */
const idOf = (line: { uuid?: string | undefined }): string => line.uuid ?? randomUUID();
