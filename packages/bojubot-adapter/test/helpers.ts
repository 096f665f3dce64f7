import { join } from "node:path";
import {
  createBojuBot,
  createVault,
  scriptedClaude,
  temporaryDirectory,
} from "@delta-bridge/fixtures";
import { expect, onTestFinished } from "vitest";
import { attachPanel } from "../src/index.ts";

export const generations = ["release", "next", "documented"] as const;
export const query = '@@BOJU {"query":"file-list","mode":"inject"}';

export function folder() {
  const directory = temporaryDirectory();
  onTestFinished(directory.remove);
  return directory.path;
}

/** A BojuBot with one panel, whose `claude` follows the script. Nothing is attached yet. */
export async function startBojuBot(generation, script, options = {}) {
  const root = folder();
  const home = join(root, "home");
  const vault = await createVault(join(root, "vault"));
  const claude = await scriptedClaude({ home, script });
  const bojubot = createBojuBot({ generation, vault, home, claude, ...options });
  const view = bojubot.openPanel();
  const errors = [];
  const notices = [];
  onTestFinished(async () => {
    await bojubot.close();
    expect([...errors, ...bojubot.uncaught]).toEqual([]);
  });

  function attach(target = view) {
    const onError = (error) => errors.push(error);
    const onNotice = (message) => notices.push(message);
    const panel = attachPanel(target, { vault, claudeHome: home, onError, onNotice });
    onTestFinished(() => panel.detach());
    return panel;
  }
  return { bojubot, view, claude, home, vault, errors, notices, attach };
}

/** The same, attached and listened to. */
export async function startChat(generation, script, options) {
  const host = await startBojuBot(generation, script, options);
  const panel = host.attach();
  return { ...host, panel, chat: panel.chat, events: record(panel.chat) };
}

export function record(chat) {
  const events = [];
  chat.subscribe((event) => events.push(event));
  return events;
}

export const eventsOf = async (history) =>
  (await Array.fromAsync(history)).flatMap(({ events }) => events);

/** Resolves when the coordinator next emits this event, after the adapter has heard it. */
export const emitted = (view, name) => new Promise((resolve) => view.coordinator.on(name, resolve));

/** One line for each item that a thread would end up showing. */
export function story(events) {
  const lines = new Map();
  for (const event of events) {
    const line = describe(event);
    if (line) lines.set(event.id ? `${event.type} ${event.id}` : event, line);
  }
  return [...lines.values()];
}

/** The story of each subagent, by the names that lead to it. */
export function subagentStories(events, path = []) {
  const wrapped = events.filter(({ type }) => type === "subagent");
  const stories = {};
  for (const own of Map.groupBy(wrapped, ({ id }) => id).values()) {
    const names = [...path, own[0].name];
    const inner = own.map(({ event }) => event);
    Object.assign(stories, { [names.join("/")]: story(inner) }, subagentStories(inner, names));
  }
  return stories;
}

/** A history as events, with its subagents' wrapped as they are live. */
export async function nestedEventsOf(history) {
  const all = [];
  for await (const { events, subagents = [] } of history) {
    all.push(...events);
    for (const { id, name, history } of subagents) {
      const inner = await nestedEventsOf(history({}));
      all.push(...inner.map((event) => ({ type: "subagent", id, name, event })));
    }
  }
  return all;
}

function describe(event) {
  switch (event.type) {
    case "turn_start":
      return `start ${event.origin ?? "person"}`;
    case "turn_end":
      return `end ${event.stopReason}`;
    case "user_message":
      return `user: ${event.text}`;
    case "agent_message":
      return `${event.partial ? "draft" : "agent"}: ${event.text.trim()}`;
    case "agent_thought":
      return `thought: ${event.text}`;
    case "plan":
      return `plan: ${event.entries.map(({ text }) => text).join()}`;
    case "notice":
      return `notice: ${event.title}`;
    case "tool_call":
      return `call ${event.name}`;
    case "tool_result":
      return `${event.failed ? "failed" : "result"}: ${event.output}`;
  }
}
