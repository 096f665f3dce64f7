import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createCleaner, encodeRecord, toUpdate } from "../../src/index.ts";
import { acpErrors } from "../support/acp.ts";
import { gitApply } from "../support/git.ts";

const clean = (event, options) => createCleaner(options).clean(toUpdate(event, { live: true }));
const message = (text, id = "a") => ({ type: "agent_message", id, text });
const call = (input) => ({ type: "tool_call", id: "c", name: "Bash", input });
const result = (fields) => ({ type: "tool_result", id: "c", output: "", ...fields });
const image = (length) => ({ data: "A".repeat(length), mimeType: "image/png" });

it("keeps a message of a million characters whole", async () => {
  const text = "x".repeat(1_000_000);
  expect((await clean(message(text))).content[0].text === text).toBe(true);
});

it("cuts between characters, and says how much is missing", async () => {
  const { content } = await clean(message("ab🍅cd"), { maxMessageChars: 3 });
  expect(content[0].text).toBe("ab\n[… 4 more characters left out]");
});

it("cuts tool output sooner than messages", async () => {
  const { content } = await clean(result({ output: "x".repeat(1_000_000) }));
  expect(content[0].content.text.slice(131_071)).toBe("x\n[… 868,928 more characters left out]");
});

it("makes a title one short line", async () => {
  const { title } = await clean(call({ command: `echo\n\u001b[2J ${"x".repeat(500)}` }));
  expect(title).toMatch(/^Run echo \[2J x+…$/);
  expect(title).toHaveLength(200);
});

it("keeps unusable ids apart, and each the same every time", async () => {
  const ids = ["", "\ud800", "\ud801", `${"x".repeat(300)}1`, `${"x".repeat(300)}2`];
  const cleaned = await Promise.all([...ids, ...ids].map((id) => clean(message("Hi", id))));
  expect(new Set(cleaned.map(({ messageId }) => messageId)).size).toBe(ids.length);
});

it("turns any input into JSON without changing the original", async () => {
  const shared = { n: 1 };
  const input = { big: 1n, nan: NaN, when: new Date(0), gone: undefined, twice: [shared, shared] };
  input.self = input;
  expect((await clean(call(input))).rawInput).toEqual({
    big: "1",
    nan: null,
    when: "1970-01-01T00:00:00.000Z",
    twice: [{ n: 1 }, { n: 1 }],
    self: "[Circular reference left out]",
  });
  expect(input.self).toBe(input);
});

it("bounds input that is deep or wide", async () => {
  const asJson = async (input) => JSON.stringify((await clean(call(input))).rawInput);
  const many = Array.from({ length: 50_000 }, (_, n) => [`k${n}`, 0]);
  expect(await asJson(many.reduce((inner) => [inner], []))).toBe(
    `${"[".repeat(32)}"[Deeper levels left out]"${"]".repeat(32)}`,
  );
  expect(await asJson(many)).toMatch(/more items left out]"]$/);
  expect(await asJson(Object.fromEntries(many))).toMatch(/more fields left out]"}$/);
});

it("keeps the fields that follow a huge one", async () => {
  const { rawInput } = await clean(call({ content: "x".repeat(1_000_000), file_path: "/a.md" }));
  expect(rawInput.content).toMatch(/left out]$/);
  expect(rawInput.file_path).toBe("/a.md");
});

it("leaves out the images that do not fit", async () => {
  const event = { ...message(""), type: "user_message", images: [image(8), image(8), image(4)] };
  const { content } = await clean(event, { maxImageChars: 12 });
  expect(content.map((block) => block.text ?? block.data)).toEqual([
    "AAAAAAAA",
    "[Image left out: too large]",
    "AAAA",
  ]);
});

it("cuts a patch so that Git still applies it", async () => {
  const lines = Array.from({ length: 100 }, (_, n) => `line ${n}\n`);
  const oldText = lines.join("");
  const newText = lines.map((line, n) => (n % 10 === 5 ? line.toUpperCase() : line)).join("");
  for (let maxPatchChars = 170; maxPatchChars < 400; maxPatchChars += 9) {
    const changes = [{ path: "/a", oldText, newText }];
    const [diff, note] = (await clean(result({ changes }), { maxPatchChars })).content;
    expect(diff.patch.text.length).toBeLessThanOrEqual(maxPatchChars);
    expect(gitApply({ name: "a", oldText, patch: diff.patch.text })).toContain("line 4\nLINE 5\n");
    expect(note.content.text).toMatch(/more lines of this diff left out/);
  }
});

it("still names the file when none of its patch fits", async () => {
  const changes = [{ path: "/a", oldText: null, newText: `${"x".repeat(300_000)}\n` }];
  expect((await clean(result({ changes }))).content).toEqual([
    { type: "diff", changes: [{ operation: "add", path: "/a" }] },
    { type: "content", content: { type: "text", text: "[… 1 more lines of this diff left out]" } },
  ]);
});

it.each([
  ["has no absolute path", { path: "a", oldText: "x\n", newText: "y\n" }],
  ["is malformed", { path: "/a", hunks: [{ oldStart: 1, newStart: 1, lines: ["?", "+y"] }] }],
])("shows a patch as text when it %s", async (_, change) => {
  const { content } = await clean(result({ changes: [change] }));
  expect(content.filter((part) => part.patch)).toEqual([]);
  expect(content.at(-1).content.text).toContain("+y\n");
});

it("stays under Delta's line limit with every field at its worst", async () => {
  const worst = "\u0001".repeat(3_000_000);
  const images = [image(7 * 1024 * 1024), image(7 * 1024 * 1024)];
  const newText = `${worst.slice(0, 999)}\n`.repeat(20);
  const changes = Array(300).fill({ path: `/${worst.slice(0, 4000)}`, oldText: null, newText });
  const updates = [
    await clean({ type: "user_message", id: worst, text: worst, images }),
    await clean({ type: "turn_end", stopReason: "error", error: worst }),
    {
      ...(await clean({ ...call(Array(20).fill(worst)), name: worst })),
      ...(await clean(result({ output: worst, images, changes }))),
    },
  ];
  for (const update of updates) {
    expect(Buffer.byteLength(encodeRecord({ sequence: 1, update }))).toBeLessThan(16 * 1024 * 1024);
  }
});

it("rejects what is no update, and a cap that Delta's limit would not hold", async () => {
  await expect(createCleaner().clean({ sessionUpdate: "plan" })).rejects.toThrow("sessionUpdate");
  expect(() => createCleaner({ maxToolChars: 1e9 })).toThrow(
    "maxToolChars must be a whole number from 0 to 131072; got 1000000000",
  );
});

it("gives valid ACP v2 in valid Unicode for any event", async () => {
  const odd = fc.constantFrom("\ud83c", "\udf45", "🍅", "\n", "\0", " ", '"', "/", "+", "a");
  const text = fc.oneof(fc.string({ unit: odd, maxLength: 30 }), fc.string({ unit: "binary" }));
  const path = fc.tuple(fc.constantFrom("/", "C:\\", ""), text).map((parts) => parts.join(""));
  const mimeType = fc.oneof(text, fc.constant("image/png"));
  const images = fc.array(fc.record({ data: fc.oneof(text, fc.base64String()), mimeType }));
  const hunk = fc.record({ oldStart: fc.integer(), newStart: fc.nat(), lines: fc.array(text) });
  const change = fc.oneof(
    fc.record({ path, oldText: fc.option(text), newText: text }),
    fc.record({ path, hunks: fc.array(hunk, { maxLength: 2 }) }),
  );
  const exotic = { withBigInt: true, withDate: true, withMap: true, withTypedArray: true };
  const input = fc.oneof(fc.anything({ ...exotic, key: text }), fc.record({ file_path: path }));
  const of = (types, fields) => fc.record({ type: fc.constantFrom(...types), ...fields });
  const stopReason = fc.constantFrom("end_turn", "cancelled", "refusal", "error");
  const event = fc.oneof(
    of(["user_message", "agent_message", "agent_thought"], { id: text, text, images }),
    of(["tool_call"], { id: text, name: fc.oneof(text, fc.constant("Read")), input }),
    of(["tool_result"], { id: text, output: text, images, changes: fc.array(change) }),
    of(["turn_start", "turn_end"], { stopReason, error: text }),
    of(["title"], { title: text }),
  );
  const options = fc.record({ live: fc.boolean(), directory: fc.option(path, { nil: undefined }) });
  const caps = fc.constantFrom({}, { maxMessageChars: 5, maxToolChars: 40, maxPatchChars: 150 });

  const property = fc.asyncProperty(event, options, caps, async (event, options, caps) => {
    const translated = toUpdate(event, options);
    fc.pre(translated !== undefined);
    const line = encodeRecord({ sequence: 1, update: await createCleaner(caps).clean(translated) });
    const { update } = JSON.parse(line, (key, value) => {
      expect(key.isWellFormed() && (typeof value !== "string" || value.isWellFormed())).toBe(true);
      return value;
    });
    expect(acpErrors(update)).toEqual([]);
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
});

it("is checked against a schema that can say no", () => {
  const content = [{ type: "diff", changes: [] }];
  expect(acpErrors({ sessionUpdate: "agent_message" })).not.toEqual([]);
  expect(acpErrors({ sessionUpdate: "tool_call_update", toolCallId: "c", content })).not.toEqual(
    [],
  );
});
