import { realpathSync } from "node:fs";
import { expect, it } from "vitest";
import { emitted, folder, query, startChat } from "../helpers.ts";

const script = { "": ["Hi."], Ask: [query], Wait: [{ hold: "here" }] };
const fresh = () => ({ directory: realpathSync(folder()), title: "Bo's plan" });
const failure = (code) => ({ code, message: expect.any(String), cure: expect.any(String) });

it.each([
  ["release", "3.7.0", "full", "standard"],
  ["next", "3.7.0", "restricted", "readonly"],
  ["release", "3.3.0", "standard", "standard"],
])("starts a bare chat on %s %s, going from %s to %s", async (generation, version, from, to) => {
  const settings = { permissionMode: from };
  const host = await startChat(generation, script, { version, settings });
  const { bojubot, view, panel, chat, claude } = host;
  const changes = [];
  panel.onChatChange((next) => changes.push(next));
  bojubot.openNotes("Notes/Garden.md");
  const options = fresh();
  const next = await chat.startAfresh(options);

  expect(next).toBe(panel.chat);
  expect(changes).toHaveLength(1);
  expect(changes[0]).toBe(next);
  expect(next).toMatchObject(options);
  expect(view.coordinator.getEffectivePermissionMode()).toBe(to);
  await view.type("Hello");
  expect(await claude.calls()).toMatchObject([{ prompt: "Hello", cwd: options.directory }]);
  await expect(chat.startAfresh(options)).rejects.toMatchObject(failure("not_open"));
});

it("refuses while a prompt is held, a turn runs, a follow-up is due or it compacts", async () => {
  const { view, panel, chat, claude } = await startChat("next", script);
  const refuses = () => expect(chat.startAfresh(fresh())).rejects.toMatchObject(failure("busy"));
  const answer = Promise.withResolvers();
  const asked = new Promise((resolve) => chat.holdPrompts(() => (resolve(), answer.promise)));
  const first = view.type("Wait");
  await asked;
  await refuses();
  answer.resolve({ kind: "release" });
  await claude.held("here");
  await refuses();
  await claude.release("here");
  await first;

  const second = view.type("Ask");
  await emitted(view, "turn:done");
  await refuses();
  await second;
  const compacted = new Promise((resolve) => view.coordinator.compact(resolve, resolve));
  await refuses();
  await compacted;
  expect(panel.chat).toBe(chat);
  await expect(chat.startAfresh(fresh())).resolves.not.toBe(chat);
});

it("leaves the chat as it was if the folder is missing or Full access is imposed", async () => {
  const settings = { permissionMode: "full" };
  const { bojubot, chat } = await startChat("release", {}, { version: "3.3.0", settings });
  const missing = { directory: `${folder()}/gone`, title: "Plan" };
  await expect(chat.startAfresh(missing)).rejects.toMatchObject(failure("no_directory"));
  await expect(chat.startAfresh(fresh())).rejects.toMatchObject(failure("full_access"));
  expect(bojubot.sessions()).toEqual([]);
});

it("notices a host that ignores the directory", async () => {
  const { view, chat } = await startChat("release", {});
  view.startNewSession = () => view.pressNewSession();
  await expect(chat.startAfresh(fresh())).rejects.toMatchObject(failure("ignored"));
});

it("is not offered by a version without session options", async () => {
  const { panel, chat } = await startChat("release", {}, { version: "3.2.0" });
  expect([panel.capabilities.startAfresh, "startAfresh" in chat]).toEqual([false, false]);
});
