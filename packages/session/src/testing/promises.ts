import { deepEqual, equal, ok } from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { AgentEvent, HistoryEntry, PromptDecision } from "@delta-bridge/acp-records";
import { tidied } from "../loose-event.ts";
import { createItemIds } from "../record/item-ids.ts";
import type { Capability, ScriptedTurn } from "./driver.ts";
import { checkItems, itemsOf, ofType } from "./rules.ts";
import type { Stage } from "./stage.ts";

const first = { prompt: "What is due?", chunks: ["Sow ", "the ", "basil."] };
const second = { prompt: "And after that?", chunks: ["Water ", "it ", "well."] };
export const script: ScriptedTurn[] = [first, second];

export type Check = (stage: Stage) => Promise<void>;
type Promises = Record<string, Check>;

const promptsIn = (events: AgentEvent[]) => ofType(events, "user_message").map(({ text }) => text);

const repliesIn = (events: AgentEvent[]) =>
  ofType(itemsOf(events), "agent_message").map(({ text }) => text.trim());

function checkSaid(events: AgentEvent[], turns: ScriptedTurn[], where: string) {
  const prompts = promptsIn(events);
  const typed = turns.map(({ prompt }) => prompt);
  deepEqual(
    prompts,
    typed,
    `${where} has the prompts ${JSON.stringify(prompts)}, not ${JSON.stringify(typed)}.`,
  );
  const replies = repliesIn(events);
  for (const { chunks } of turns) {
    const whole = chunks.join("");
    const fault = `${where} must have "${whole}" as one whole text, but has ${JSON.stringify(replies)}.`;
    equal(replies.filter((reply) => reply === whole).length, 1, fault);
  }
}

export const required: Promises = {
  async "reports each turn in order, with whole texts, unique ids and closed calls"(stage) {
    ok(stage.agent.name, "The agent has no name.");
    await stage.play(first);
    await stage.play(second);
    checkSaid(stage.events, script, "The chat");
    for (const { origin = "person" } of ofType(stage.events, "turn_start"))
      equal(origin, "person", "A typed prompt must start a person's turn.");
    for (const { stopReason = "end_turn" } of ofType(stage.events, "turn_end"))
      equal(stopReason, "end_turn", `A turn that went well ended with "${stopReason}".`);
  },

  async "replays the turn in progress, and no other, until a listener leaves"(stage) {
    await stage.play(first);
    const idle = stage.listen();
    deepEqual(itemsOf(idle.events), [], "A finished turn was replayed.");
    await stage.begin(second);

    const late = stage.listen();
    equal(late.events[0]?.type, "turn_start", "subscribe did not replay the turn in progress.");
    deepEqual(itemsOf(late.events), itemsOf(idle.events), "The replay differs from the turn.");
    idle.leave();
    await stage.finish(second);
    equal(ofType(idle.events, "turn_end").length, 0, "A listener was called after it had left.");
    equal(ofType(late.events, "turn_end").length, 1, "A late listener missed the turn_end.");
  },
};

async function read(history: AsyncIterable<HistoryEntry> | undefined) {
  const entries: HistoryEntry[] = [];
  for await (const entry of history ?? []) entries.push(entry);
  return entries;
}

const eventsIn = (entries: HistoryEntry[]) => entries.flatMap(({ events }) => events);

/**
 * Drops repeated tool calls. A history may repeat an earlier call, unchanged, just before its
 * result.
 */
function withoutRepeatedCalls(events: AgentEvent[], earlier: AgentEvent[]): AgentEvent[] {
  return events.filter((event, index) => {
    const next = events[index + 1];
    const leadsResult =
      event.type === "tool_call" && next?.type === "tool_result" && next.id === event.id;
    return !(leadsResult && earlier.some((each) => isDeepStrictEqual(each, event)));
  });
}

export const optional: Record<Capability, Promises> = {
  history: {
    async "has a history that ends where subscribe begins, and goes on from any cursor"(stage) {
      const { agent } = stage;
      await stage.play(first);
      await stage.begin(second);
      const asked = agent.history?.({});
      await stage.finish(second);
      checkSaid(eventsIn(await read(asked)), [first], "A history that was asked for in mid-turn");

      const entries = await read(agent.history?.({}));
      const ids = createItemIds(agent);
      const recorded = eventsIn(entries).map((event) => ids(tidied(event), { isPast: true }));
      checkItems(recorded);
      checkSaid(recorded, script, "The history");
      for (const [index, { cursor }] of entries.entries()) {
        const earlier = eventsIn(entries.slice(0, index + 1));
        const rest = withoutRepeatedCalls(
          eventsIn(await read(agent.history?.({ after: cursor }))),
          earlier,
        );
        const fault = `The history after "${cursor}" is not the entries that follow it.`;
        deepEqual(rest, eventsIn(entries.slice(index + 1)), fault);
      }
    },
  },

  stop: {
    async "stops the turn in progress, and not the next one"(stage) {
      await stage.begin(first);
      await stage.cause("turn_end", () => stage.agent.stop?.());
      stage.agent.stop?.();
      await stage.play(second);
      const reasons = ofType(stage.events, "turn_end").map((end) => end.stopReason ?? "end_turn");
      const fault = `A stopped turn and the next ended with ${reasons.join(", ")}, not cancelled, end_turn.`;
      deepEqual(reasons, ["cancelled", "end_turn"], fault);
    },
  },

  holdPrompts: {
    async "holds a prompt, and gives its context to the model but not to the thread"(stage) {
      const context = "Grace has already sown the thyme.";
      const { decide, remove } = await hold(stage, first);
      await stage.cause("tool_call", () => decide({ kind: "release", context }));
      await stage.finish(first);
      remove?.();
      await stage.play(second);

      checkSaid(stage.events, script, "The chat");
      const given = (await received(stage)).map((prompt) => prompt.includes(context));
      deepEqual(given, [true, false], "The model must get the context once, with its prompt.");
    },

    async "neither sends nor reports a refused prompt"(stage) {
      const { decide, remove } = await hold(stage, first);
      decide({ kind: "refuse", message: "Not now." });
      // Let the refusal reach the adapter before the prompt gate is removed.
      await new Promise(setImmediate);
      remove?.();
      await stage.play(second);
      checkSaid(stage.events, [second], "After a refusal, the chat");
      equal((await received(stage)).length, 1, "The model was given a refused prompt.");
    },
  },
};

async function hold(stage: Stage, turn: ScriptedTurn) {
  const decision = Promise.withResolvers<PromptDecision>();
  let isHeld = false;
  const remove = stage.agent.holdPrompts?.(() => {
    isHeld = true;
    return decision.promise;
  });
  stage.type(turn);
  await stage.until("the prompt to reach the gate", () => isHeld);
  const isEarly = ofType(stage.events, "turn_start").length + (await received(stage)).length > 0;
  ok(!isEarly, "The turn began while its prompt was held.");
  return { decide: decision.resolve, remove };
}

function received({ driver }: Stage) {
  ok(driver.received !== undefined, "To check holdPrompts, the driver needs `received`.");
  return driver.received();
}
