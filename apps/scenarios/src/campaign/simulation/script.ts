import type { AgentEvent } from "@delta-bridge/session";
import { mark } from "../marks.ts";
import type { Random } from "../random.ts";

export interface ScriptOptions {
  random: Random;
  newId: (kind: string) => string;
  /** A word that tells whether it was said with consent. Asked for at the moment it is said. */
  word: () => string;
}

/** Events that are said in one breath. */
type Script = Generator<AgentEvent[], void>;

/** One turn of an agent, made up as it goes. */
export function scriptTurn({ random, newId, word }: ScriptOptions): Script {
  function whole(type: "user_message" | "agent_message", kind: string): AgentEvent {
    const id = newId(kind);
    return { type, id, text: `${word()} ${mark(id)}` };
  }

  function* stream(): Script {
    const [id, type] = [newId("text"), random.pick(["agent_message", "agent_thought"])];
    let text = "";
    while (random.chance(0.6)) yield [{ type, id, text: (text += `${word()} `), partial: true }];
    yield [{ type, id, text: `${text}${word()} ${mark(id)}` }];
  }

  function* tool(): Script {
    const id = newId("call");
    yield [{ type: "tool_call", id, name: "Bash", input: { command: `echo ${word()}` } }];
    yield [{ type: "tool_result", id, output: `${word()} ${mark(id)}` }];
  }

  function* plan(): Script {
    const stepId = newId("step");
    yield [{ type: "plan_step", stepId, text: word() }];
    yield [{ type: "plan_step", stepId, status: random.pick(["in_progress", "completed"]) }];
    if (random.chance(0.3)) yield [{ type: "notice", severity: "info", title: word() }];
  }

  function* subagent(): Script {
    const [id, name] = [newId("subagent"), word()];
    for (const events of turn([{ type: "turn_start" }, whole("user_message", "task")], [tool]))
      yield events.map((event) => ({ type: "subagent", id, name, files: "none", event }));
  }

  function* turn(opening: AgentEvent[], parts: (() => Script)[]): Script {
    yield opening;
    do yield* random.pick(parts)();
    while (random.chance(0.4));
    yield [{ type: "turn_end" }];
  }

  const origin = random.pick(["person", "person", "person", "follow_up", "unattended"]);
  const first = whole(origin === "follow_up" ? "agent_message" : "user_message", origin);
  const parts = [stream, stream, stream, tool, tool, plan, subagent];
  return turn([{ type: "turn_start", origin }, first], parts);
}
