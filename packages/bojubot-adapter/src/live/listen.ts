import type * as z from "zod/mini";
import type { Guard } from "../confine/guard.ts";
import { anything, EVENTS, IGNORED_EVENTS, type Payload } from "../host/api.ts";
import { API_ERROR_EVENT, apiErrorPayload, type Send } from "../host/probe.ts";
import type { Host } from "./chat.ts";
import type { Chats } from "./chats.ts";
import type { Gates } from "./gates.ts";
import { guarded } from "./listeners.ts";
import type { Turns } from "./turns.ts";

type Handlers = { [Name in keyof typeof EVENTS]: (payload: Payload<Name>) => void };

/** Connects a coordinator to its chats and turns. Returns the function that undoes it. */
export function listen(host: Host, chats: Chats, turns: Turns, gates: Gates, guard: Guard) {
  const { coordinator, probe, onError } = host;
  const handlers: Handlers = {
    "session:new": () => chats.follow(),
    "session:loaded": () => chats.follow(),
    "session:updated": ([update]) => turns.updated(update),
    "turn:start": () => {
      turns.start();
      turns.chat.meter.startTurn();
    },
    "turn:usage": ([usage]) => {
      turns.running();
      turns.chat.meter.add(usage);
    },
    "turn:text": ([accumulated, second]) => {
      const committed = typeof second === "string" ? second : undefined;
      turns.running()?.fromEvents((content) => content.text(accumulated, committed));
    },
    "turn:tool-call": ([name, input, id]) =>
      turns.running()?.fromEvents((content) => content.toolCall(name, input, id)),
    "turn:tool-result": ([id, output]) =>
      turns.running()?.fromEvents((content) => content.toolResult(id, output)),
    "permission:denied": ([denials]) =>
      turns.running()?.fromEvents((content) => content.denied(denials)),
    "turn:stderr": ([chunk]) => turns.run?.stderr(chunk),
    "turn:error": ([message]) => turns.error(message),
    "turn:done": ([result]) => turns.done(result),
  };

  const undo: (() => void)[] = [];
  function on<Args>(name: string, schema: z.ZodMiniType<Args>, handle: (args: Args) => void) {
    const listener = guarded((...args: unknown[]) => handle(schema.parse(args)), onError);
    coordinator.on(name, listener);
    undo.push(() => coordinator.off(name, listener));
  }

  for (const name of Object.keys(EVENTS) as (keyof Handlers)[]) {
    on<unknown>(name, EVENTS[name], handlers[name] as (args: unknown) => void);
  }
  for (const name of Object.keys(IGNORED_EVENTS)) {
    on(name, anything, () => turns.running());
  }
  on(API_ERROR_EVENT, apiErrorPayload, ([{ message }]) => turns.running()?.apiError(message));

  const beforeSend = guarded(turns.beforeSend.bind(turns), onError);
  function onSend(send: Send) {
    const pass = (prompt: string) => {
      beforeSend(prompt, send.typed);
      try {
        guard.startAgent(() => send.pass(prompt));
      } finally {
        turns.afterSend();
      }
    };
    gates.send({ ...send, pass });
  }
  function onStop() {
    turns.run?.stop();
    gates.drop("you pressed Stop.");
  }
  undo.push(probe.observe({ onSend, onStop, onCompact: (start) => guard.startAgent(start) }));
  undo.push(probe.filterEvents((event, args) => guard.filter(event, args)));
  return () => undo.splice(0).forEach((step) => step());
}
