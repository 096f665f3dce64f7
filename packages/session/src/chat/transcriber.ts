import { randomUUID } from "node:crypto";
import type { AgentTextEvent } from "@delta-bridge/acp-records";
import type { LooseEvent } from "../loose-event.ts";
import type { Turn } from "./api.ts";

type TextType = AgentTextEvent["type"];
type Reports = Omit<Turn, "prompt" | "images" | "withoutPersonalContext" | "signal">;

export interface TranscriberOptions {
  /** Tells of a text that is still growing. */
  draft: (event: AgentTextEvent) => void;
  /** Tells of an event that belongs in the chat's history. */
  report: (event: LooseEvent) => void;
  /** Our id for each call that has no result yet, by the SDK's. It outlasts the turn. */
  calls: Map<string, string>;
}

/** Turns the chunks and calls of one turn into events. */
export function createTranscriber({ draft, report, calls }: TranscriberOptions) {
  const streaming = new Map<TextType, AgentTextEvent>();
  const openCalls = new Set<string>();
  let reply = "";
  let isOver = false;

  function finish(type: TextType, { isWhole = true } = {}) {
    const message = streaming.get(type);
    streaming.delete(type);
    if (message) report(isWhole ? message : { ...message, partial: true });
  }

  function finishAll(options?: { isWhole: boolean }) {
    for (const type of [...streaming.keys()]) finish(type, options);
  }

  function append(type: TextType, chunk: string) {
    if (isOver || !chunk) return;
    const message = streaming.get(type) ?? { type, id: randomUUID(), text: "" };
    streaming.set(type, message);
    message.text += chunk;
    if (type === "agent_message") reply = message.text;
    draft({ ...message, partial: true });
  }

  function close(given: string, result: { output: unknown; failed?: boolean }) {
    if (isOver) return;
    const id = calls.get(given);
    if (id === undefined) {
      const cause = `The result for "${given}" follows no open call of that id, and was not recorded.`;
      process.emitWarning(cause, { code: "invalid_event" });
      return;
    }
    report({ ...result, type: "tool_result", id });
    calls.delete(given);
    openCalls.delete(id);
  }

  const reports: Reports = {
    say(chunk) {
      // Only a thought from before the reply ends here. Those that interleave with it stay one text.
      if (chunk && !streaming.has("agent_message")) finish("agent_thought");
      append("agent_message", chunk);
    },
    think: (chunk) => append("agent_thought", chunk),
    call(given, name, input, more) {
      if (isOver) return;
      finishAll();
      const earlier = calls.get(given);
      const id = earlier !== undefined && openCalls.has(earlier) ? earlier : randomUUID();
      report({ ...more, type: "tool_call", id, name, input });
      calls.set(given, id);
      openCalls.add(id);
    },
    result: (id, output, more) => close(id, { ...more, output }),
    fail: (id, error) => close(id, { output: error, failed: true }),
    plan(entries) {
      if (!isOver) report({ type: "plan", entries: structuredClone(entries) });
    },
    notice(notice) {
      if (!isOver) report({ ...notice, type: "notice" });
    },
  };

  return {
    reports,
    /** Closes what is open, and gives the last message. Text that is not whole stays partial. */
    end(options: { isWhole: boolean }): string {
      isOver = true;
      finishAll(options);
      const output = "The turn ended before this call finished.";
      for (const id of openCalls)
        report({ type: "tool_result", id, output, failed: true, synthetic: true });
      return reply;
    },
  };
}
