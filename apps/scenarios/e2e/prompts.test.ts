import { privatePhrase } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const bubbles = (app) => app.panel().locator(".bojubot-message").allInnerTexts();

/** BojuBot's view, for the actions that the stand-in draws no button for. */
const viewOf = (app) =>
  app.page.evaluateHandle(() => standIn.app.workspace.getLeavesOfType("bojubot-chat")[0].view);

/** Shares the chat while Delta is slow to show its thread, so that prompts wait until `recover`. */
async function shareSlowly(world, app) {
  const watches = () => world.ada.running().filter(({ argv }) => argv.includes("watch"));
  const hang = () => world.ada.breakNext("thread watch", { kind: "hang", when: "before" });
  // One watch is for the agent, and one for what the user sees.
  hang();
  hang();
  const link = await app.share();
  await expect.poll(watches).toHaveLength(2);
  return { link, recover: () => watches().forEach((watch) => watch.kill()) };
}

it("runs a waiting prompt in sight, with its Stop button, after a second Enter", async () => {
  const rest = Promise.withResolvers();
  const world = await createWorld({ script: { Ping: [{ text: ["Po", rest.promise, "ng"] }] } });
  const app = await world.start();
  const { link, recover } = await shareSlowly(world, app);

  await app.send("Ping");
  await app.send("Hello?");
  expect(world.model.requests).toEqual([]);
  recover();
  await expect.poll(() => bubbles(app)).toEqual(["Ping", "Po"]);
  expect(await app.panel().getByRole("button", { name: "Stop" }).isVisible()).toBe(true);
  rest.resolve();
  await expect
    .poll(() => world.graceSees(link))
    .toEqual(["user_message: Ping", "agent_message: Pong"]);
  expect(world.model.requests).toHaveLength(1);
});

it("gives a resent prompt its attachment, and keeps the memory file out as the chat chose", async () => {
  const world = await createWorld({ script: { "Sum up": ["Done."] } });
  const app = await world.start();
  const view = await viewOf(app);
  await view.evaluate((chat) => chat.pressNewSession({ suppressVaultContext: true }));
  const { recover } = await shareSlowly(world, app);

  await view.evaluate((chat) => chat.injectSelectionContext("Sow the basil", "Garden"));
  await app.send("Sum up");
  await app.panel().getByRole("button", { name: "Stop" }).click();
  expect((await bubbles(app)).at(-1)).toMatch(/not sent: you pressed Stop.*Press Up/s);
  recover();
  await app.ask("Sum up");

  expect(world.model.requests).toHaveLength(1);
  expect(world.model.requests[0].prompt).toContain("Sow the basil");
  expect(world.model.requests[0].prompt).not.toContain(privatePhrase);
});

it("says in a notice that a waiting prompt was dropped, when its chat is no longer shown", async () => {
  const world = await createWorld();
  const app = await world.start();
  await shareSlowly(world, app);

  await app.send("Plan the week");
  await app.panel().getByText("New chat").click();
  expect(await app.notice()).toMatch(/not sent.*It read: Plan the week/s);
  expect(world.model.requests).toEqual([]);
});

it("records the whole of a turn whose chat is renamed", async () => {
  const rest = Promise.withResolvers();
  const script = { Ping: ["Pong"], Slowly: [{ text: ["Po", rest.promise, "ng"] }] };
  const world = await createWorld({ script });
  const app = await world.start();
  await app.ask("Ping");
  const link = await app.share();

  await app.send("Slowly");
  await app.panel().getByText("Po", { exact: true }).waitFor();
  const view = await viewOf(app);
  await view.evaluate(({ coordinator }) =>
    coordinator.renameActiveSession(coordinator.sessionFileId, "Garden"),
  );
  rest.resolve();
  await expect
    .poll(async () => (await world.graceSees(link)).slice(2))
    .toEqual(["user_message: Slowly", "agent_message: Pong"]);
  expect(world.emulator.threads()).toMatchObject([{ title: "Garden" }]);
});
