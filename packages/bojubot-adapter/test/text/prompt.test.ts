import * as fc from "fast-check";
import { expect, it } from "vitest";
import { titleFromPrompt, typedPart } from "../../src/text/prompt.ts";

const tags = ["bojubot-context", "obsidibot-context", "vault_context"];
const markers = ["BOJU_VAULT_RESPONSE", "CORTEX_VAULT_RESPONSE"];
const pieces = fc.constantFrom(
  ...tags.flatMap((tag) => [`<${tag}>`, `<${tag} type="url">`, `</${tag}>`, `</${tag}>\n\n`]),
  ...markers.flatMap((marker) => [`[${marker}]`, `[/${marker}]`]),
  ...["\n", "\r\n", "\n\n", '">', " ", "\u2028"],
);
const mixedWith = (word) =>
  fc.array(fc.oneof(pieces, fc.constant(word)), { maxLength: 12 }).map((parts) => parts.join(""));
const body = mixedWith("PRIVATE");
const wrapper = fc.oneof(
  body.map((text) => `<vault_context>\n${text}\n</vault_context>`),
  fc
    .tuple(fc.constantFrom(...tags.slice(0, 2)), body, body)
    .map(([tag, source, text]) => `<${tag} type="attachment" source="${source}">${text}</${tag}>`),
  fc
    .tuple(fc.constantFrom(...markers), body)
    .map(([name, text]) => `[${name}]\n${text}\n[/${name}]`),
);
const prompts = (typed) => fc.tuple(fc.array(wrapper, { minLength: 1, maxLength: 4 }), typed);
const seeded = { seed: 20261225, numRuns: 1000 };

it("never lets wrapped text through, whatever it and the typed text hold", async () => {
  const property = fc.property(prompts(mixedWith("typed")), ([wrappers, typed]) => {
    expect(typedPart([...wrappers, typed].join("\n\n"))).not.toContain("PRIVATE");
  });
  await fc.assert(property, seeded);
});

it("gives ordinary typed text back whole", async () => {
  const property = fc.property(prompts(fc.string({ unit: "grapheme" })), ([wrappers, typed]) => {
    expect(typedPart([...wrappers, typed].join("\n\n"))).toBe(typed.trim());
  });
  await fc.assert(property, seeded);
});

it("gives nothing of a wrapper that is cut off", () => {
  expect(typedPart("<vault_context>\nPRIVATE")).toBe("");
  expect(typedPart("<vault_context></vault_context>\n\n<bojubot-context a>PRIVATE")).toBe("");
});

it("leaves alone a prompt that only mentions the tags", () => {
  const question = "What do <vault_context> and </vault_context> mean?";
  expect(typedPart(question)).toBe(question);
});

it("cuts a title to one line of 60 whole characters", () => {
  expect(titleFromPrompt("Plan\n the garden")).toBe("Plan the garden");
  expect(titleFromPrompt("🌱".repeat(60))).toBe("🌱".repeat(60));
  expect(titleFromPrompt("🌱".repeat(61))).toBe(`${"🌱".repeat(60)}…`);
});
