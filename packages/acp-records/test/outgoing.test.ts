import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createClaudeReader, createCleaner, toUpdate } from "../src/index.ts";
import { acpErrors } from "./support/acp.ts";
import { gitApply } from "./support/git.ts";
import { call, message, result, textOf, thread } from "./support/outgoing.ts";
import { keyFile, keyLines, leaks, secretsOf } from "./support/secrets.ts";

const secrets = secretsOf(1);
const token = secrets["GitHub token"];
const draft = (text) => message(text, { partial: true });

it.each([
  ["a known secret", token, {}],
  ["the user's pattern", { text: "Bluebird", hidden: ["Bluebird"] }, { patterns: ["Blue\\w+"] }],
])("masks %s in every field", async (_, { text, hidden }, privacy) => {
  const prepare = thread({ privacy });
  const hunks = [{ oldStart: 1, newStart: 1, lines: [` ${text}`, `-${text}`, `+${text} `] }];
  for (const event of [
    ...["user_message", "agent_message", "agent_thought"].map((type) => message(text, { type })),
    { type: "title", title: text },
    { type: "turn_end", stopReason: "error", error: text },
    call(`mcp__server__${text}`, { [text]: [{ deep: text }] }),
    call("Bash", { command: `echo ${text}` }),
    call("lookup", {}, { title: text }),
    result(text),
    result("", { changes: [{ path: `/vault/${text}.md`, oldText: null, newText: text }] }),
    result("", { changes: [{ path: "/vault/a.md", hunks }] }),
  ]) {
    const { update, findings } = await prepare(event);
    expect(leaks([update, findings], hidden)).toEqual([]);
    expect(JSON.stringify(update)).toContain("[masked: ");
    expect(findings).not.toEqual([]);
    expect(acpErrors(update)).toEqual([]);
  }
});

it("masks the fields of an input that only their name gives away", async () => {
  const env = [{ name: "API_KEY", value: "tangerine" }];
  const input = { password: "plum jam", pin_pass: 123456, env, token: "word", apiKey: "$KEY" };
  const { update, findings } = await thread()(call("login", input));
  expect(update.rawInput).toEqual({
    ...input,
    password: "[masked: password]",
    pin_pass: "[masked: password]",
    env: [{ name: "API_KEY", value: "[masked: secret value]" }],
  });
  expect(findings).toEqual(["password", "password", "secret value"]);
});

it("masks a key in a patch that Git still applies", async () => {
  const oldText = "one\ntwo";
  const changes = [{ path: "/vault/a", oldText, newText: `one\n${keyFile(1).join("\n")}\ntwo!` }];
  const prepare = thread();
  await prepare(call("Edit", { file_path: "a" }));
  const [{ patch }] = (await prepare(result("", { changes }))).update.content;
  expect(gitApply({ name: "a", oldText, patch: patch.text })).toBe(
    `one\n[masked: private key]\n${"[masked]\n".repeat(4)}two!`,
  );
});

it("leaves no half of a secret where a cap or a short title cuts it", async () => {
  for (const { text, hidden } of Object.values(secrets)) {
    for (let cut = 1; cut < text.length; cut += 5) {
      const update = toUpdate(message(text), { live: true });
      const shown = [
        await createCleaner({ maxMessageChars: cut }).clean(update),
        await thread()({ type: "title", title: `${".".repeat(Math.max(199 - cut, 0))} ${text}` }),
        await thread()({ type: "title", title: `${text.replaceAll(/\s+/g, " ").slice(0, cut)}…` }),
      ];
      expect(leaks(shown, hidden), text.slice(0, cut)).toEqual([]);
    }
  }
});

it("with user patterns, gives a cut title only once its prompt shows the rest", async () => {
  const prepare = thread({ privacy: { patterns: ["Project Bluebird"] } });
  const title = { type: "title", title: "Plan Project Blue…" };
  expect((await prepare(title)).update).toBeUndefined();
  await prepare({ type: "user_message", id: "u", text: "Plan\nProject Bluebird now" });
  expect((await prepare(title)).update.title).toBe("Plan [masked: custom pattern] now");
});

it("shows no part of a secret in any preview, wherever the stream is cut", async () => {
  const prose = fc.constantFrom("", "Here it is: ", "Use\n\n", "猫 ", "```sh\n", "(see ");
  const ending = fc.constantFrom("", " and so on.", "\n```\nDone.");
  const property = fc.asyncProperty(fc.nat(), prose, ending, async (seed, before, after) => {
    for (const { text, hidden } of Object.values(secretsOf(seed))) {
      const prepare = thread();
      const whole = before + text + after;
      for (let cut = 1; cut <= whole.length; cut++) {
        const preview = textOf(await prepare(draft(whole.slice(0, cut))));
        expect(leaks(preview, hidden), whole.slice(0, cut)).toEqual([]);
      }
      expect(leaks(await prepare(message(whole)), hidden)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 5, endOnFailure: true });
});

it.each([
  ["Once upon a time", "Once upon a time"],
  ["That makes 42.", "That makes 42."],
  ["今日は晴れ", "今日は晴れ"],
  ["It is gh" + "p_a", "It is "],
  ['Set password: "two wor', 'Set password: "'],
  [`Key:\n${keyFile(1)[0]}\n${keyLines(1)[0]}\n`, "Key:\n"],
])("shows the unfinished %j as %j", async (text, shown) => {
  expect(textOf(await thread()(draft(text)))).toBe(shown);
});

it("gives no preview while the user has patterns, and no thought while they are off", async () => {
  const prepare = thread({ privacy: { patterns: ["Bluebird"], thoughts: false } });
  expect(await prepare(draft("Hello "))).toEqual({
    update: undefined,
    findings: ["unfinished text"],
  });
  expect(await prepare(message("Hm", { type: "agent_thought" }))).toEqual({
    update: undefined,
    findings: ["thought"],
  });
});

it("treats what a dying turn cut off as unfinished, in streams and transcripts", async () => {
  const text = "It is DB_PASSWORD=p4s";
  const reply = { type: "assistant", uuid: "a", message: { content: text } };
  const event = { type: "content_block_delta", index: 0, delta: { text } };
  const lines = [
    { ...reply, aborted: true },
    { ...reply, isAbortedMidStream: true },
  ];
  for (const line of [...lines, { type: "stream_event", event }]) {
    const reader = createClaudeReader();
    const last = [...reader.read(line), ...reader.end()].at(-1);
    expect(textOf(await thread()(last))).toBe("It is ");
  }
});

it("stays within its caps when the markers are longer than what they hide", async () => {
  const prepare = thread({ privacy: { patterns: ["a"] } });
  await prepare(call("Read", { file_path: "a.txt" }));
  const prepared = await prepare(result("a".repeat(5_000_000)));
  expect(textOf(prepared).length).toBeLessThan(131_200);
  expect(prepared.findings.at(-1)).toBe("too long");
});
