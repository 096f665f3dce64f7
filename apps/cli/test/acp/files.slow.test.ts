import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { command, setup, transcriptOf } from "../setup.ts";
import { start } from "./client.ts";

const PRIVATE = "---\nprivate: true\n---\n";
const TO_ALL = ["--visibility", "organization"];

const joinAsBo = (world, flags, allows) =>
  start(world, ["--emulator", "--join", ...flags], {
    env: world.emulator.computer("bo").env,
    allows,
  });

it("syncs a folder both ways, tells what is held or halted, and restores a deleted note", async () => {
  const world = await setup();
  const { home, save, textOf, run, json } = world;
  await save("Launch/Plan.md", "Plan");
  await save("Launch/Pay.md", PRIVATE);
  await save("Launch/CLAUDE.md", "Be brief");
  const ada = await start(world, ["--share", "--emulator", "--files", "Launch", ...TO_ALL]);
  const hers = await ada.open(join(home, "Launch"));
  await ada.prompt(hers, "Hello");
  await expect.poll(ada.shown).toMatch(/Held: Pay\.md \(not sent\).*--allow/);
  await expect.poll(ada.links).toHaveLength(1);

  const bo = await joinAsBo(
    world,
    [ada.links()[0], "--into", "Joined"],
    (asked) => !asked.includes("CLAUDE.md"),
  );
  const his = await bo.open(home);
  await bo.prompt(his, "Where?");
  expect(JSON.stringify(bo.questions[0])).toContain("set-up script");
  expect(bo.shown()).toContain("Held: CLAUDE.md (not taken in)");
  expect(await textOf("Joined/Plan.md")).toBe("Plan");

  await save("Joined/AGENTS.md", "Be kind");
  await save("Joined/odd\u202e.md", "Odd");
  await expect.poll(() => textOf("Launch/odd\u202e.md")).toBe("Odd");
  await rm(join(home, "Joined/odd\u202e.md"));
  await expect.poll(() => textOf("Launch/odd\u202e.md")).toBeUndefined();
  await expect.poll(ada.shown).toContain("Held: AGENTS.md (not taken in)");
  expect(await textOf("Launch/AGENTS.md")).toBeUndefined();
  await ada.prompt(hers, "Go on");
  await expect.poll(() => textOf("Launch/AGENTS.md")).toBe("Be kind");
  await save("Joined/Mine.md", PRIVATE);
  await expect.poll(bo.shown).toContain("Held: Mine.md (not sent)");
  await bo.quit();
  const again = await joinAsBo(world, [ada.links()[0], "--allow", "Mine.md"], false);
  await again.load(his, home);
  await expect.poll(() => textOf("Launch/Mine.md")).toBe(PRIVATE);
  await again.quit();
  expect(await textOf("Joined/CLAUDE.md")).toBeUndefined();

  await rename(join(home, "Launch"), join(home, "Away"));
  await ada.prompt(hers, "Gone");
  await expect.poll(ada.shown).toContain("The files are not syncing.");
  await rename(join(home, "Away"), join(home, "Launch"));
  await ada.prompt(hers, "Back");
  await expect.poll(() => ada.shown().split("is syncing with the thread")).toHaveLength(3);
  await ada.quit();

  const { stdout } = await run(["files", "--emulator"]);
  expect(stdout).toMatch(/Launch\n +shared\n +Held:\n +Pay\.md[^]*Replaced or deleted:\n.*odd/);
  expect(stdout).not.toContain("\u202e");
  const { folders } = await json(["files", "Launch", "--emulator"]);
  const { id } = folders[0].versions.find(({ path }) => path === "odd\u202e.md");
  expect(await run(["files", "--emulator", "--restore", id])).toMatchObject({ exitCode: 0 });
  expect(await textOf("Launch/odd\u202e.md")).toBe("Odd");
  expect(await json(["files", "--emulator", "--restore", "nothing"])).toMatchObject({
    exitCode: 1,
    error: { code: "no_version" },
  });
});

it("sends another branch's files only after a yes at the next prompt", async () => {
  const world = await setup();
  const { home, save, spawn, emulator } = world;
  const git = (script) => spawn("sh", ["-c", script], { cwd: join(home, "code"), reject: true });
  const commit = "git add . && git -c user.name=A -c user.email=a@example.com commit -qm Next";
  await save("code/main.js", "1");
  await git(`git init -q -b main && git init -q --bare ../remote && ${commit} &&
    git remote add origin "$HOME/remote" && git push -qu origin HEAD &&
    git switch -qc draft && echo 2 > draft.js && ${commit} && git switch -q main`);
  let isAllowed = false;
  const flags = ["--share", "--emulator", "--files", "code", "--own-remote"];
  const ada = await start(world, flags, { allows: () => isAllowed });
  const chat = await ada.open(join(home, "code"));
  await ada.prompt(chat, "Hello");
  await expect.poll(ada.links).toHaveLength(1);
  await expect.poll(ada.shown).toContain("is syncing with the thread");
  const names = () => Object.keys(emulator.files(ada.links()[0])).sort();

  await git("git switch -q draft");
  await expect.poll(ada.shown).toContain("Your next prompt asks whether to go on");
  await ada.prompt(chat, "No");
  await expect.poll(() => JSON.stringify(ada.questions)).toContain("draft.js");
  expect(names()).toEqual(["main.js"]);
  isAllowed = true;
  // A prompt asks nothing while the last answer is on its way.
  while (ada.questions.length < 2) await ada.prompt(chat, "Yes");
  await expect.poll(names).toEqual(["draft.js", "main.js"]);
  await ada.quit();
});

it(
  "mounts only after a yes to the set-up script, and takes the folder that is chosen",
  { tags: "signals" },
  async () => {
    const world = await setup();
    const { home, save, textOf, spawn, emulator } = world;
    await save("Launch/Plan.md", "Plan");
    const { url } = await world.share(transcriptOf("plain"), ["--files", "Launch", ...TO_ALL]);
    await save("site/.agents/prepare", `#!/bin/sh\necho ran > '${home}/ran'\n`, { mode: 0o755 });
    await save("site/index.html", "Site");
    const script = `git init -q && git init -q --bare ../remote && git remote add origin "$HOME/remote" &&
    git add . && git -c user.name=A -c user.email=a@example.com commit -qm Start && git push -qu origin HEAD`;
    await spawn("sh", ["-c", script], { cwd: join(home, "site"), reject: true });
    await emulator.teammate("ada").attachWorktree(url, join(home, "site"));

    async function joinOnce(flags, allows) {
      const bo = await joinAsBo(world, [url, ...flags], allows);
      await bo.prompt(await bo.open(home), "Hello");
      await bo.quit();
      return bo;
    }
    expect((await joinOnce([], false)).shown()).toContain("Joined without the thread's files");
    expect((await joinOnce(["--without-files"], true)).questions).toEqual([]);
    expect(await textOf("ran")).toBeUndefined();

    await joinOnce(["--into", "Asked"], (asked) => !asked.includes("    Launch"));
    expect([await textOf("Asked/index.html"), await textOf("ran")]).toEqual(["Site", "ran\n"]);

    const named = await joinOnce(["--into", "Named", "--worktree", "Launch", "--trust"], false);
    expect([named.questions, await textOf("Named/Plan.md")]).toEqual([[], "Plan"]);
  },
);

it.each([
  ["--share --files Launch", /1 file[^]*Stays: +\.env[^]*No history goes/],
  ["--join a-thread", /set-up script/],
])("says on the terminal what %s means for files", { tags: "terminal" }, async (flags, said) => {
  const { spawn, save, emulator } = await setup();
  await save("Launch/Plan.md", "Plan");
  await save("Launch/.env", "A=1");
  const line = `node '${command}' acp ${flags} --emulator -- cat`;
  const terminal = spawn("script", ["-qefc", line, "/dev/null"]);
  await expect.poll(() => terminal.seen.stdout).toContain("[y/N]");
  expect(terminal.seen.stdout).toMatch(said);
  terminal.stdin.write("n\n");
  expect((await terminal).exitCode).toBe(1);
  expect(emulator.threads()).toEqual([]);
});
