export const said = (id, text = id) => ({ type: "user_message", id, text });
export const reply = (id, text = id) => ({ type: "agent_message", id, text });
export const draft = (id, text) => ({ ...reply(id, text), partial: true });
export const start = { type: "turn_start" };
export const end = { type: "turn_end" };
export const turn = (prompt, answer) => [start, said(prompt), reply(answer), end];

/** The smallest agent that keeps the whole `Agent` contract. */
export function createAgent(fields = {}) {
  const listeners = new Set();
  const past = [];
  let current = [];
  let gate;
  return {
    name: "Test Agent",
    chatId: "chat-1",
    listeners,
    emit(...events) {
      for (const event of events) {
        current.push(event);
        for (const listener of listeners) listener(event);
        if (event.type !== "turn_end") continue;
        past.push(current.filter(({ partial }) => !partial));
        current = [];
      }
    },
    subscribe(listener) {
      current.forEach((event) => listener(event));
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    stops: 0,
    stop() {
      this.stops++;
    },
    holdPrompts(next) {
      gate = next;
      return () => (gate = undefined);
    },
    /** Passes the gate as a typed prompt would. */
    ask: async (takesContext = true) =>
      gate({ takesContext, signal: new AbortController().signal }),
    /** A whole turn. Resolves to the context that it was given. */
    async prompt(text) {
      const { context } = await this.ask();
      this.emit(...turn(text, `re ${text}`));
      return context;
    },
    startAfresh: async ({ directory, title }) =>
      createAgent({ directory, title, chatId: directory }),
    history({ after = "-1" }) {
      const entries = past.map((events, index) => ({ cursor: String(index), events }));
      return ReadableStream.from(entries.slice(Number(after) + 1));
    },
    ...fields,
  };
}
