import { createOutgoing } from "../../src/index.ts";

export const message = (text, more) => ({ type: "agent_message", id: "m", text, ...more });
export const call = (name, input, more) => ({ type: "tool_call", id: "c", name, input, ...more });
export const result = (output, more) => ({ type: "tool_result", id: "c", output, ...more });

export const everything = { thoughts: true, toolOutput: true, shellOutput: true };

/** Prepares the events of one thread that sends everything. `settings` can be changed in between. */
export function thread(settings = {}, options = {}) {
  const outgoing = createOutgoing({
    settings: () => ({
      directory: "/vault",
      ...settings,
      privacy: { ...everything, ...settings.privacy },
    }),
    ...options,
  });
  return (event) => outgoing.prepare(event, { live: true });
}

export const textOf = ({ update }) =>
  update?.content.map((part) => (part.content ?? part).text).join("");
