import type { AgentEvent } from "../events.ts";
import { lineSchema, sessionSchema } from "./lines.ts";
import type { Outcome } from "./outcome.ts";
import { Speaker } from "./speaker.ts";
import { Subagents } from "./subagents.ts";

/**
 * Reads one run of Claude Code, or one transcript. The caller starts and ends the main agent's
 * turns.
 */
export interface ClaudeReader {
  /** Takes a parsed line of `stream-json` or of a transcript. An unknown line gives no events. */
  read(line: unknown): AgentEvent[];
  /**
   * Leaves text that was still streaming partial, fails the tool calls that have no result, and ends the
   * subagents that still run: as cancelled if the run was `stopped` or says so, else as failed.
   */
  end(options?: { stopped?: boolean }): AgentEvent[];
  /** The latest session id that a line has named. */
  readonly sessionId: string | undefined;
  /** What the latest result, API error or interruption said. A killed run may have none. */
  readonly outcome: Outcome | undefined;
}

/** Reads one Claude Code run or transcript, a parsed line at a time. */
export function createClaudeReader(): ClaudeReader {
  return new Reader();
}

class Reader implements ClaudeReader {
  sessionId: string | undefined;
  readonly #main = new Speaker();
  readonly #subagents = new Subagents(this.#main);
  #hasCustomTitle = false;

  get outcome(): Outcome | undefined {
    return this.#main.outcome;
  }

  read(input: unknown): AgentEvent[] {
    const ids = sessionSchema.parse(input);
    this.sessionId = ids.session_id ?? ids.sessionId ?? this.sessionId;

    const line = lineSchema.safeParse(input).data;
    switch (line?.type) {
      case "stream_event":
      case "assistant":
      case "user":
      case "attachment":
        return this.#subagents.read(line);
      case "queue-operation":
        this.#main.queue.change(line);
        return [];
      case "system":
        if (line.tool_use_id === undefined) return [];
        if (line.subtype === "task_started") return this.#subagents.start(line.tool_use_id);
        return this.#subagents.notify({
          id: line.tool_use_id,
          status: line.status,
          report: line.summary,
          reportId: line.report_message_uuids[0],
        });
      case "result":
        return this.#main.readResult(line);
      case "custom-title":
        this.#hasCustomTitle = true;
        return [{ type: "title", title: line.customTitle }];
      case "ai-title":
        return this.#hasCustomTitle ? [] : [{ type: "title", title: line.aiTitle }];
      case undefined:
        return [];
    }
  }

  end({ stopped = false } = {}): AgentEvent[] {
    const outcome: Outcome =
      stopped || this.outcome?.stopReason === "cancelled"
        ? { stopReason: "cancelled" }
        : { stopReason: "error", error: "Claude Code ended before this subagent finished." };
    return [...this.#subagents.end(outcome), ...this.#main.end()];
  }
}
