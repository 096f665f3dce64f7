import { expect, it } from "vitest";
import { setup } from "../setup.ts";

const said = (sessionUpdate, messageId, text) => ({
  sessionUpdate,
  messageId,
  content: [{ type: "text", text }],
});
const answer = (text) => said("agent_message", "answer", text);
const call = (fields) => ({ sessionUpdate: "tool_call_update", toolCallId: "call", ...fields });
const state = (state) => ({ sessionUpdate: "state_update", state });

/** A thread in which Ada's turn is running, and a way for Grace to watch it from her computer. */
async function setupTurn() {
  const world = await setup();
  const producer = ["--source", "test", "--external-id", "one"];
  const delta = async (args, input) =>
    (await world.spawn(world.ada.path, ["--json", "thread", ...args], { input, reject: true }))
      .stdout;
  const { thread_id: id } = JSON.parse(await delta(["create", ...producer]));
  const { url } = JSON.parse(await delta(["share", id, "--visibility", "organization"]));

  let sequence = 0;
  function append(...updates) {
    const records = updates.map((update) => ({
      schemaVersion: 1,
      sequence: ++sequence,
      turnSequence: 1,
      update,
    }));
    const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    return delta(["append", id, ...producer, "--producer-name", "Claude"], input);
  }
  await append(state("running"), said("user_message", "prompt", "Count the notes"));

  const grace = world.emulator.computer("grace");
  const watch = (...flags) => world.run(["watch", url, "--emulator", ...flags], { env: grace.env });
  return { append, watch, grace };
}

it(
  "streams a turn in each format, saying nothing twice across a reconnect",
  { tags: "signals" },
  async () => {
    const { append, watch, grace } = await setupTurn();
    const watches = [watch(), watch("--markdown"), watch("--json")];
    const [text, markdown, json] = watches.map(({ seen }) => seen);
    const until = (seen, stream, words) => expect.poll(() => seen[stream]).toContain(words);
    await until(text, "stdout", "Ada started a turn");
    await until(markdown, "stderr", "Following");
    await until(json, "stdout", '"running"');

    await append(call({ title: "List notes", status: "in_progress" }));
    await until(text, "stdout", "[running]");
    grace.interruptWatches();
    await until(text, "stderr", "Connected again");
    await until(markdown, "stderr", "Connected again");
    await expect.poll(() => json.stdout).toMatch(/"disconnected"[^]*"live"/);

    await append(call({ status: "completed", rawOutput: "a.md" }), answer("There is"));
    await until(json, "stdout", "There is");
    await append(answer("There is one.\nThat is all."));
    await until(json, "stdout", "That is all");
    await append(state("idle"));
    await until(text, "stdout", "The turn ended");
    await until(markdown, "stdout", "That is all");
    await until(json, "stdout", '"idle"');
    for (const each of watches) each.kill("SIGINT");
    expect((await Promise.all(watches)).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);

    expect(text.stdout.split("\n\n")).toEqual([
      "Ada:\n  Count the notes",
      "── Ada started a turn",
      "▸ List notes [running]",
      "▸ List notes [done]\n  a.md",
      "Claude:\n  There is one.\n  That is all.",
      "── The turn ended\n",
    ]);
    expect(markdown.stdout.split("\n\n")).toEqual([
      ...["## Ada", "Count the notes", "## Claude", "**Tool:** List notes (done)"],
      ...["```text\na.md\n```", "There is one.\nThat is all.\n"],
    ]);
    const changes = json.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(changes.filter(({ item }) => item?.kind === "user_message")).toHaveLength(1);
    expect(changes.filter(({ type }) => type === "turn")).toHaveLength(2);
    expect(changes).toContainEqual({
      type: "item.append",
      id: expect.any(String),
      text: " one.\nThat is all.",
    });
  },
);

it("prints a teammate's control characters harmlessly, and JSON keeps them exactly", async () => {
  const { append, watch } = await setupTurn();
  const hostile = "a\x1b]0;title\x07\x9b2J\u202eb";
  await append(answer(hostile));
  const [text, json] = await Promise.all([watch("--once"), watch("--once", "--json")]);
  expect(text.stdout).toContain("  a\uFFFD]0;title\uFFFD\uFFFD2Jb");
  expect(json.stdout).toMatch(/^[ -~]+$/);
  expect(JSON.parse(json.stdout).items.at(-1).content.text).toBe(hostile);
});

it("ends quietly when its reader has gone", async () => {
  const { watch } = await setupTurn();
  const watching = watch("--json");
  watching.stdout.destroy();
  expect(await watching).toMatchObject({ exitCode: 0, stderr: "" });
});

it("explains a thread that cannot be opened, and a Delta that stays unreachable", async () => {
  const { watch, grace } = await setupTurn();
  for (const message of ["one", "two", "three"])
    grace.failNext("thread watch", { code: "app_unavailable", message });
  expect(await watch("--once")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/three.*\n.*connection/i),
  });

  grace.configure({ outsider: true });
  expect(await watch()).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("ask the thread's owner"),
  });
});
