import { join } from "node:path";
import type { AgentEvent } from "@delta-bridge/acp-records";
import type { ThreadView } from "@delta-bridge/delta-cli";
import * as z from "zod";
import type { Context } from "../context.ts";
import { threadOf, type HeldBinding } from "../device/binding.ts";
import { readStored, stored, writeStored } from "../device/stored.ts";
import { brief, type Given } from "./briefing.ts";

const givenSchema = stored({
  given: z.array(
    z.tuple([z.string(), z.object({ hash: z.string(), recall: z.string().optional() })]),
  ),
});

/** A turn can start and still never reach the model, as when its process cannot be spawned. */
const provesReading = (event: AgentEvent) =>
  event.type === "turn_end"
    ? (event.stopReason ?? "end_turn") === "end_turn"
    : ["agent_message", "agent_thought", "tool_call"].includes(event.type);

export type Inbox = Awaited<ReturnType<typeof openInbox>>;

/** Remembers what the agent has been told, so that each thing reaches it once. */
export async function openInbox({ agent, log }: Context, binding: HeldBinding) {
  const path = join(binding.directory, "given.json");
  let given = new Map<string, Given>((await readStored(givenSchema, path))?.given);
  let saving = Promise.resolve();
  let stopListening: (() => void) | undefined;

  function settle(read?: Map<string, Given>) {
    stopListening?.();
    stopListening = undefined;
    if (!read) return;
    given = read;
    const value: z.infer<typeof givenSchema> = { version: 1, given: [...read] };
    saving = writeStored(path, value).catch((error: unknown) => log.error("context", error));
  }

  /** Counts `next` as given once the turn that is about to start has shown signs of life. */
  function expectTurn(next: Map<string, Given>) {
    let phase: "replay" | "waiting" | "started" = "replay";
    stopListening = agent.subscribe?.((event) => {
      if (phase === "waiting" && event.type === "turn_start") phase = "started";
      if (phase !== "started") return;
      if (provesReading(event)) settle(next);
      else if (event.type === "turn_end") settle();
    });
    phase = "waiting";
  }

  return {
    /** The context for a prompt that is being released now. Without a view there is none. */
    take(view: ThreadView | undefined, otherCheckouts: string[]): string | undefined {
      settle();
      const link = binding.value.url ?? threadOf(binding);
      const briefing = view && brief(view, given, { link, otherCheckouts });
      if (briefing) expectTurn(briefing.given);
      return briefing?.text;
    },
    close() {
      settle();
      return saving;
    },
  };
}
