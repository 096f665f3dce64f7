import { createOutgoing } from "../../src/index.ts";

export const message = (text, more) => ({ type: "agent_message", id: "m", text, ...more });
export const call = (name, input, more) => ({ type: "tool_call", id: "c", name, input, ...more });
export const result = (output, more) => ({ type: "tool_result", id: "c", output, ...more });

/** Prepares the events of one thread. `settings` can be changed in between. */
export function thread(settings = {}, options = {}) {
  const outgoing = createOutgoing({
    settings: () => ({ privacy: {}, directory: "/vault", ...settings }),
    ...options,
  });
  return (event) => outgoing.prepare(event, { live: true });
}

export const textOf = ({ update }) =>
  update?.content.map((part) => (part.content ?? part).text).join("");
