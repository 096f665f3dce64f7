import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const script = { Ping: ["Pong"] };
const turns = (...prompts) =>
  prompts.flatMap((prompt) => [`user_message: ${prompt}`, "agent_message: Pong"]);

it("keeps a chat in its thread through reloads, a reopened panel and a restart", async () => {
  const world = await createWorld({ script });
  let app = await world.start();
  await app.ask("Ping first");
  const link = await app.share();
  const prompts = ["Ping first"];
  async function carriesOn(prompt) {
    await app.shows("Live in Delta");
    await app.ask(prompt);
    prompts.push(prompt);
    await expect.poll(() => world.graceSees(link)).toEqual(turns(...prompts));
  }

  await app.disablePlugin(PLUGIN);
  await app.enablePlugin(PLUGIN);
  await carriesOn("Ping after a reload");

  await app.panel().getByText("Close").click();
  await app.shows("Delta");
  await app.command("BojuBot: Open chat");
  await carriesOn("Ping in a reopened panel");

  await app.disablePlugin("bojubot");
  await app.enableBojuBot(world.bojubot);
  await carriesOn("Ping after BojuBot's reload");

  // This time BojuBot loads first, and its tab is hidden.
  await app.quit();
  app = await world.launch();
  await app.addDeferredLeaf(await app.enableBojuBot(world.bojubot));
  await app.enablePlugin(PLUGIN);
  await app.finishLayout();
  await app.shows("Delta");
  await app.page.evaluate(() =>
    standIn.app.workspace.getLeavesOfType("bojubot-chat")[0].loadIfDeferred(),
  );
  await carriesOn("Ping after a restart");
});

it("lets the app reload when all is sent, and carries on with the same thread", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  await app.ask("Ping first");
  const link = await app.share();
  await app.shows("Live in Delta");
  await expect.poll(world.delta.running).toContainEqual(expect.stringContaining("watch"));

  await app.reload();
  expect(app.page.isClosed()).toBe(false);
  await expect.poll(world.delta.running).toEqual([]);
  await app.enablePlugin(PLUGIN);
  await app.enableBojuBot(world.bojubot);
  await app.finishLayout();
  await app.command("BojuBot: Open chat");
  await app.shows("Live in Delta");
  await app.ask("Ping again");
  await expect.poll(() => world.graceSees(link)).toEqual(turns("Ping first", "Ping again"));
});

it("follows the panel in use, and shares only that one", async () => {
  const world = await createWorld({ script, generation: "next" });
  const app = await world.start();
  const link = await app.share();
  await app.command("BojuBot: Open chat");
  await app.ask("Ping in private", 1);
  await app.shows("Not shared");
  await app.ask("Ping in public", 0);
  await app.shows("Live in Delta");
  await expect.poll(() => world.graceSees(link)).toEqual(turns("Ping in public"));
});

it("records the rest of a turn whose chat is switched away from", async () => {
  const rest = Promise.withResolvers();
  const slow = { Slowly: [{ text: ["Po", rest.promise, "ng"] }] };
  const world = await createWorld({ script: { ...script, ...slow } });
  const app = await world.start();
  await app.ask("Ping");
  const link = await app.share();
  await app.send("Slowly");
  await app.panel().getByText("Po", { exact: true }).waitFor();
  await app.panel().getByText("New chat").click();
  await app.shows("Not shared");
  rest.resolve();
  await expect.poll(() => world.graceSees(link)).toEqual(turns("Ping", "Slowly"));
});

it("records a popped-out panel, and leaves BojuBot as it found it", async () => {
  const rest = Promise.withResolvers();
  const slow = { Slowly: [{ text: ["Po", rest.promise, "ng"] }] };
  const world = await createWorld({ script: { ...script, ...slow } });
  const app = await world.start();
  const { page } = app;
  const traces = () =>
    page.evaluate(() => {
      const { view } = standIn.app.workspace.getLeavesOfType("bojubot-chat")[0];
      const { coordinator } = view;
      const methods = (object) => Object.keys(object).filter((key) => object[key]?.call);
      const emitter = coordinator._emitter;
      return {
        wrappers: [...methods(view), ...methods(coordinator), ...methods(emitter)],
        listeners: emitter.eventNames().map((name) => [name, emitter.listenerCount(name)]),
        elements: document.querySelectorAll("[class*=delta-bridge], [aria-label*=Delta]").length,
        commands: standIn.app.commands.size,
      };
    });
  await app.disablePlugin(PLUGIN);
  const untouched = await traces();
  expect(untouched.elements).toBe(0);
  await app.enablePlugin(PLUGIN);
  const link = await app.share();
  expect((await traces()).listeners).not.toEqual(untouched.listeners);
  expect((await traces()).wrappers).not.toEqual(untouched.wrappers);

  const opening = page.waitForEvent("popup");
  await page.evaluate(() => {
    const { workspace } = standIn.app;
    window
      .open("about:blank")
      .document.body.append(workspace.getLeavesOfType("bojubot-chat")[0].el);
    workspace.trigger("layout-change");
  });
  const inputEl = (await opening).getByPlaceholder("Ask BojuBot");
  await inputEl.fill("Slowly");
  await inputEl.press("Enter");
  await expect.poll(() => world.graceSees(link)).toContain("user_message: Slowly");

  await app.disablePlugin(PLUGIN);
  const lastRecord = () => JSON.stringify(world.emulator.records(link).at(-1));
  await expect.poll(lastRecord).toContain('"idle"');
  rest.resolve();
  await (await opening).getByText("Pong").waitFor();
  expect(await traces()).toEqual(untouched);
  await expect.poll(world.delta.running).toEqual([]);
});

it.for([
  ["quitting", (app) => app.quit()],
  ["closing the window without a quit event", (app) => app.close()],
  ["turning the plugin off", (app) => app.disablePlugin(PLUGIN)],
])("stops the mount and leaves no process after %s", async ([, leave]) => {
  const world = await createWorld();
  const app = await world.start();
  await app.shareFolder("Notes");
  expect(await world.delta.running()).toContainEqual(expect.stringContaining("mount"));
  await leave(app);
  await expect.poll(world.delta.stopped).toContain("mount");
  await expect.poll(world.delta.running).toEqual([]);
});
