import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { command, gist, setup } from "../setup.ts";
import { scripted, start } from "./client.ts";

const script = (code) => [
  "acp",
  "--share",
  "--emulator",
  "--yes",
  "--",
  process.execPath,
  "-e",
  code,
];

it("gives each session a thread, and carries a loaded one on without its replay", async () => {
  const world = await setup();
  const flags = ["--share", "--emulator", "--mask", "hunter\\d"];
  const first = await start(world, flags);
  const id = await first.open(world.home);
  await first.open(world.home);
  await first.prompt(id, "Use hunter2");
  // The client leaves while the share is still connecting.
  expect((await first.quit()).exitCode).toBe(0);
  expect(first.links()).toHaveLength(1);

  const second = await start(world, flags);
  await second.load(id, world.home);
  await second.prompt(id, "Again");
  await second.quit();
  const [link] = first.links();
  expect(second.shown().split(link)).toHaveLength(2);

  const third = await start(world, flags);
  expect(await third.open(world.home)).toBe(id);
  await third.prompt(id, "Another conversation under the same id");
  await third.quit();
  expect(third.links()).toEqual([expect.not.stringContaining(link)]);

  const fourth = await start(world, flags);
  await fourth.load(id, world.home);
  await fourth.prompt(id, "More of the other conversation");
  await fourth.quit();
  expect(fourth.links()).toEqual(third.links());

  await world.run(["flush", "--emulator"]);
  expect((await world.read(link)).map(gist)).toEqual([
    expect.stringMatching(/^user_message: Use (?!hunter)/),
    expect.stringMatching(/^agent_message: Heard: Use (?!hunter)/),
    "user_message: Again",
    "agent_message: Heard: Again",
  ]);
});

it("records nothing, and says why, when BojuBot's settings cannot be read", async () => {
  const world = await setup();
  await mkdir(join(world.home, ".obsidian/plugins/bojubot"), { recursive: true });
  await world.save(".obsidian/plugins/bojubot/data.json", "{");
  const proxy = await start(world, ["--share", "--emulator"]);
  await proxy.prompt(await proxy.open(join(world.home, "Work")), "Hello");
  expect((await proxy.quit()).exitCode).toBe(0);
  expect(proxy.shown()).toMatch(/not being recorded.*data\.json cannot be read.*Repair/);
  expect(proxy.shown()).toContain("Heard: Hello");
  expect(world.emulator.threads()).toEqual([]);
});

it("withholds a vault's private files, even when it sends everything", async () => {
  const world = await setup();
  const proxy = await start(world, ["--share", "--emulator", "--everything"]);
  const id = await proxy.open(world.home);
  const paths = ["_claude-context.md", ".obsidian/plugins/x/data.json", "Garden.md"];
  for (const path of paths) await proxy.prompt(id, `Read ${join(world.home, path)}`);
  await proxy.quit();

  await world.run(["flush", "--emulator"]);
  const calls = (await world.read(proxy.links()[0])).filter(({ kind }) => kind === "tool_call");
  const isShown = (call) => JSON.stringify(call).includes("What the file says");
  expect(calls.map(isShown)).toEqual([false, false, true]);
});

it("starts a joined session in the thread's folder, and takes it back there when loaded", async () => {
  const world = await setup();
  const owner = await start(world, ["--share", "--emulator", "--visibility", "organization"]);
  await owner.prompt(await owner.open(world.home), "Hello");
  await owner.quit();
  const [link] = owner.links();
  const asBo = [["--join", link, "--emulator"], { env: world.emulator.computer("bo").env }];

  const first = await start(world, ...asBo);
  const id = await first.open(world.home);
  await first.prompt(id, "Where?");
  await first.quit();
  const second = await start(world, ...asBo);
  await second.load(id, world.home);
  await second.prompt(id, "Where?");
  await second.quit();

  await world.run(["flush", "--emulator"], asBo[1]);
  const [, , , before, , after] = (await world.read(link)).map(gist);
  expect(before).toContain("workspaces");
  expect(after).toBe(before);
});

it.each([["--share"], ["--join", "a-thread"]])(
  "carries on without Delta under %s, and says why",
  async (...flags) => {
    const world = await setup();
    const client = await start(world, [...flags, "--delta", join(world.home, "missing")]);
    const id = await client.open(world.home);
    await client.prompt(id, "Where?");
    await expect.poll(client.shown).toMatch(/not being recorded.*missing/);
    expect(client.shown()).toContain(`${world.home}`);
    await expect(client.prompt(id, "Exit 7")).rejects.toThrow("closed");
    expect((await client.quit()).exitCode).toBe(7);
  },
);

it(
  "passes a signal on, dies of it as the agent did, and leaves nothing running",
  { tags: "signals" },
  async () => {
    const { run } = await setup();
    const proxy = run(
      script(`console.log(child_process.spawn("sleep", ["600"], { stdio: "inherit" }).pid)`),
    );
    await expect.poll(() => proxy.seen.stdout).toMatch(/^\d+\n$/);
    proxy.kill("SIGTERM");
    // The agent's child shares stderr, which closes only when both are gone.
    expect(await proxy).toMatchObject({ signal: "SIGTERM", stderr: "" });
  },
);

it.each([
  [["--share", ...scripted], 1, "Add --yes"],
  [
    ["--share", "--yes", "--json", "--", "no-such-agent"],
    1,
    '"no-such-agent" could not be started',
  ],
  [["--yes", ...scripted], 2, "--share, or --join"],
])("refuses on stderr alone (%#)", async (args, exitCode, cause) => {
  const { run } = await setup();
  // Detached, it has no terminal to ask on.
  const result = await run(["acp", "--emulator", ...args], { detached: true });
  expect(result).toMatchObject({ exitCode, stdout: "", stderr: expect.stringContaining(cause) });
});

it("asks on the terminal, and leaves stdin to the agent", { tags: "terminal" }, async () => {
  const { spawn } = await setup();
  const line = `echo ping | node '${command}' acp --share --emulator -- cat`;
  const terminal = spawn("script", ["-qefc", line, "/dev/null"]);
  await expect.poll(() => terminal.seen.stdout).toContain("[y/N]");
  expect(terminal.seen.stdout).not.toContain("ping");
  terminal.stdin.write("y\n");
  expect(await terminal).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("ping") });
});

it("records again at the next prompt after signing out and in, and says so each time", async () => {
  const world = await setup();
  const client = await start(world, ["--share", "--emulator"]);
  const id = await client.open(world.home);
  const times = (text) => client.shown().split(text).length - 1;
  const prompts = async () =>
    (await world.read(client.links()[0])).map(gist).filter((each) => each.startsWith("user"));
  await client.prompt(id, "First");
  await expect.poll(client.links).toHaveLength(1);

  for (const round of [1, 2]) {
    const before = times("each prompt tries again");
    world.ada.configure({ signedOut: true });
    await client.prompt(id, "Signed out");
    await expect.poll(() => times("each prompt tries again")).toBeGreaterThan(before);
    await client.prompt(id, "Still out");
    expect(times("Recording works again.")).toBe(round - 1);
    world.ada.configure({ signedOut: false });
    await client.prompt(id, "Back");
    await expect.poll(() => times("Recording works again.")).toBe(round);
  }
  const round = ["Signed out", "Still out", "Back"];
  await expect
    .poll(prompts)
    .toEqual(["First", ...round, ...round].map((text) => `user_message: ${text}`));
  await client.quit();
});

it("waits for a thread that another program has open, and keeps what is said meanwhile", async () => {
  const world = await setup();
  const first = await start(world, ["--share", "--emulator"]);
  const id = await first.open(world.home);
  await first.prompt(id, "First");
  await expect.poll(first.links).toHaveLength(1);

  const second = await start(world, ["--share", "--emulator"]);
  await second.load(id, world.home);
  await second.prompt(id, "Meanwhile");
  await expect.poll(second.shown).toContain("connects by itself");
  await first.quit();
  await expect
    .poll(async () => (await world.read(first.links()[0])).map(gist))
    .toContain("user_message: Meanwhile");
  await second.quit();
  expect(second.shown()).not.toContain("not being recorded");
});
