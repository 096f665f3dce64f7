import { mkdir, utimes } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { command, linesOf, setup } from "../setup.ts";

async function withChats() {
  const world = await setup();
  await mkdir(join(world.home, ".claude/projects/vault"), { recursive: true });
  const plain = (await linesOf("plain")).join("");
  const rename = JSON.stringify({ type: "custom-title", customTitle: "Odd\x1b]0;x\x07\ntitle" });
  const older = await world.save(".claude/projects/vault/older.jsonl", plain);
  const threeDaysAgo = new Date(Date.now() - 3.5 * 86_400_000);
  await utimes(older, threeDaysAgo, threeDaysAgo);
  await world.save(".claude/projects/vault/newer.jsonl", plain + rename);
  return { ...world, older };
}

it("lists recent chats, inert and without colour in a pipe, and runs no Delta", async () => {
  const { run, json, ada, older } = await withChats();
  const { stdout, exitCode } = await run(["share"], { env: { ...ada.env, FORCE_COLOR: "1" } });
  expect([exitCode, ...stdout.split("\n")]).toEqual([
    0,
    "Odd\uFFFD]0;x\uFFFD title",
    expect.stringMatching(/^ {2}newer {2}.* {2}\/home\/ada\/vault$/),
    "Say hello.",
    "  older  3 days ago  /home/ada/vault",
  ]);
  expect((await json(["share", "--emulator"])).chats[1]).toEqual({
    id: "older",
    path: older,
    title: "Say hello.",
    directory: "/home/ada/vault",
    modifiedAt: expect.stringMatching(/Z$/),
  });
  expect(ada.invocations()).toEqual([]);
});

it(
  "shows colour and progress on a terminal, and no colour with NO_COLOR",
  { tags: "terminal" },
  async () => {
    const { spawn, ada } = await withChats();
    const inTerminal = (args, env) =>
      spawn("script", ["-qefc", `exec node '${command}' ${args}`, "/dev/null"], {
        env: { ...ada.env, TERM: "xterm", ...env },
      });
    const bold = "\x1b[1mSay hello.";
    expect((await inTerminal("share")).stdout).toContain(bold);
    const { stdout } = await inTerminal("share", { NO_COLOR: "1" });
    expect([stdout.includes("Say hello."), stdout.includes("\x1b")]).toEqual([true, false]);

    ada.failNextAppend({ error: { code: "app_unavailable", retryAfterMs: 600_000 } });
    const waiting = inTerminal("share older --emulator --yes");
    await expect.poll(() => waiting.seen.stdout).toMatch(/Delivering: \d+ records? left/);
    waiting.stdin.write("\x03");
    expect(await waiting).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("\r\x1b[K\x1b[31mdelta-bridge: "),
    });
  },
);

it("makes the same thread of a transcript as Windows or a crash leaves it", async () => {
  const { json, save } = await setup();
  const lines = await linesOf("edit");
  const noise = '\r\n\r\n{"type":"new-kind"}\r\n';
  const untidy = `\uFEFF${lines.map((line) => line.trimEnd() + noise).join("")}{"type":"user","mes`;
  const sent = async (name, text) =>
    json(["share", await save(name, text), "--emulator", "--dry-run"]);
  const clean = await sent("clean.jsonl", lines.join(""));
  expect(clean.entries.length).toBeGreaterThan(10);
  expect(await sent("untidy.jsonl", untidy)).toEqual(clean);
});
