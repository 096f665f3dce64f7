import { join } from "node:path";
import { attachPanel } from "@delta-bridge/bojubot-adapter";
import {
  createBojuBot,
  createVault,
  scriptedClaude,
  temporaryDirectory,
} from "@delta-bridge/fixtures";
import { openSession } from "@delta-bridge/session";
import { expect, it, onTestFinished } from "vitest";
import { Panels } from "../../src/chats/panels.ts";

async function setup() {
  const { path: home, remove } = temporaryDirectory();
  onTestFinished(remove);
  const vault = await createVault(join(home, "vault"));
  const claude = await scriptedClaude({ home, script: { Wait: [{ hold: "reply" }] } });
  const bojubot = createBojuBot({ generation: "release", vault, home, claude });
  onTestFinished(bojubot.close);
  const panels = new Panels({
    views: () => bojubot.panels,
    attach: (view) => attachPanel(view, { vault, claudeHome: home }),
    open: (agent) => openSession({ agent, source: "bojubot", stateDirectory: join(home, "state") }),
    onChange() {},
  });
  onTestFinished(() => panels.close());
  const view = bojubot.openPanel();
  view.pressNewSession();
  panels.rescan();
  return { bojubot, claude, panels, vault, view };
}

/** An open session of an unshared chat refuses to resume; a closed one refuses everything. */
const isOpen = async (chat) =>
  (await chat.session).resume().catch(({ problem }) => problem.code === "not_shared");

it("holds one session for a chat, however often panels are looked for", async () => {
  const { panels } = await setup();
  const chat = panels.current;
  panels.rescan();
  expect(panels.current).toBe(chat);
  expect(await isOpen(chat)).toBe(true);
});

it("closes the session of a panel that is gone", async () => {
  const { panels, view } = await setup();
  const chat = panels.current;
  view.close();
  panels.rescan();
  expect(panels.current).toBeUndefined();
  expect(await isOpen(chat)).toBe(false);
});

it("closes a chat that was left only once its turn has ended", async () => {
  const { claude, panels, view } = await setup();
  const left = panels.current;
  const turn = view.type("Wait");
  await claude.held("reply");
  view.pressNewSession();
  expect(panels.current).not.toBe(left);
  expect(await isOpen(left)).toBe(true);

  await claude.release("reply");
  await turn;
  expect(await isOpen(left)).toBe(false);
  expect(await isOpen(panels.current)).toBe(true);
});

it("keeps the session of a chat that is returned to in mid-turn", async () => {
  const { bojubot, claude, panels, view } = await setup();
  const chat = panels.current;
  const [stored] = bojubot.sessions();
  const turn = view.type("Wait");
  await claude.held("reply");
  view.pressNewSession();
  await view.pickSession(stored);
  await claude.release("reply");
  await turn;
  expect(panels.current).toBe(chat);
  expect(await isOpen(chat)).toBe(true);
});

it("adopts a join's session, but opens its own for a chat that the user starts meanwhile", async () => {
  const { claude, panels, vault, view } = await setup();
  const session = { state: { kind: "live" }, subscribe() {}, close() {} };
  const mounted = Promise.withResolvers();
  const joining = panels.join(async (agent) => {
    await mounted.promise;
    return { agent: await agent.startAfresh({ directory: vault, title: "Joined" }), session };
  });
  const first = panels.current;
  const turn = view.type("Wait");
  await claude.held("reply");
  await claude.release("reply");
  await turn;
  view.pressNewSession();
  const own = panels.current;
  expect(own).not.toBe(first);
  expect(await isOpen(own)).toBe(true);

  mounted.resolve();
  expect((await joining).agent).toBe(panels.current.agent);
  expect(await panels.current.session).toBe(session);
  expect(await isOpen(own)).toBe(false);
});

it("refuses to join in a panel that is busy", async () => {
  const { claude, panels, view } = await setup();
  const turn = view.type("Wait");
  await claude.held("reply");
  await expect(panels.join(expect.unreachable)).rejects.toMatchObject({
    problem: { code: "busy" },
  });
  await claude.release("reply");
  await turn;
});

it("attaches to nothing once it is closed", async () => {
  const { panels } = await setup();
  const chat = panels.current;
  await panels.close();
  panels.rescan();
  expect(panels.current).toBeUndefined();
  expect(await isOpen(chat)).toBe(false);
});
