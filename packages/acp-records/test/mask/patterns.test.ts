import * as fc from "fast-check";
import { expect, it } from "vitest";
import { findSecrets, maskText } from "../../src/index.ts";
import { automatonOf } from "../../src/mask/linear/automaton.ts";
import { finderOf } from "../../src/mask/linear/finder.ts";
import { search } from "../../src/mask/linear/search.ts";
import { parsePattern } from "../../src/mask/linear/syntax.ts";
import { compilePattern } from "../../src/mask/patterns.ts";

const { raw } = String;
const expected = (pattern, text) =>
  [...text.matchAll(pattern)].map(({ index, 0: match }) => ({
    start: index,
    end: index + match.length,
  }));

it("finds what JavaScript's engine finds, for random patterns", async () => {
  const single = fc.constantFrom(..."aab .K", "[ab]", "[^a]", "[^]", raw`\w`, raw`\s`, "🍅");
  const count = fc.constantFrom("*", "+", "?", "{2}", "{0,2}", "{2,3}", "{2,}", "{0}");
  const { choice } = fc.letrec((tie) => ({
    choice: fc.array(tie("row"), { minLength: 1, maxLength: 2 }).map((rows) => rows.join("|")),
    row: fc.array(tie("part"), { maxLength: 3 }).map((parts) => parts.join("")),
    group: tie("choice").map((inside) => `(${inside})`),
    part: fc.oneof(
      { maxDepth: 2 },
      single,
      fc.constantFrom("^", "$", raw`\b`),
      fc.tuple(single, count, fc.constantFrom("", "?")).map((all) => all.join("")),
      fc.tuple(tie("group"), count, fc.constantFrom("", "?")).map((all) => all.join("")),
      fc
        .tuple(fc.constantFrom("?:", "?=", "?!", "?<=", "?<!"), tie("choice"))
        .map(([kind, inside]) => `(${kind}${inside})`),
    ),
  }));
  const unit = fc.constantFrom(..."aaabb kA\n\u00a0\u212a🍅");
  const texts = fc.array(fc.string({ unit, maxLength: 8 }), { minLength: 4, maxLength: 4 });
  const flags = fc.subarray([..."imsu"]).map((some) => some.join(""));
  const property = fc.property(choice, flags, texts, (source, flags, texts) => {
    const pattern = new RegExp(source, `g${flags}`);
    const { unicode } = pattern;
    const [automaton, find] = [automatonOf(parsePattern(pattern), flags), finderOf(pattern)];
    for (const text of texts) {
      // V8 reports empty matches between the halves of a character, against the standard.
      const isWhole = ({ start }) => !unicode || text.slice(0, start).isWellFormed();
      const matches = expected(pattern, text).filter(isWhole);
      expect(search(automaton, text, unicode)).toEqual(matches);
      expect(find(text).filter(isWhole)).toEqual(matches);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

it("reads odd escapes and loose brackets as JavaScript does", async () => {
  const pieces =
    raw`\ \\ \c \cJ \x \x61 \u \u0061 \u{61} \ud83c \udf45 \p{L} \k \k<n> (?<n>a) (a) \0 \1
    \2 \8 \12 \141 \- \] { } {2} {1,} {,1} [ ] [^ ( ) (?i: (?-i: | + *? 1 2 8 a A c k p x 🍅`.split(
      /\s+/,
    );
  const sources = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 });
  const flags = fc.constantFrom("", "i", "u");
  const property = fc.property(sources, flags, (pieces, flags) => {
    const source = pieces.join("");
    let pattern, automaton;
    try {
      pattern = new RegExp(source, `g${flags}`);
      automaton = automatonOf(parsePattern(pattern), flags);
    } catch (error) {
      if (pattern) expect([error.message, source]).toEqual([refersBack, hasGroup]);
      return;
    }
    const text = `aaA\n\x01\x02\0 12 8 ${source} ${source.replaceAll("\\", "")} xx uu cc`;
    if (!pattern.test("")) {
      expect(search(automaton, text, pattern.unicode)).toEqual(expected(pattern, text));
    }
  });
  const refersBack = expect.stringContaining("refers back");
  const hasGroup = expect.stringMatching(/\((?!\?-?i:)/);
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

it.each([
  [raw`/\p{Lu}\p{L}+ová/`, "paní Dvořáková", "paní #"],
  [raw`\u00e9\w+|\u{1F345}+`, "école 🍅🍅", "# #"],
  [raw`<a>[^]*?</a>`, "<a>x</a> y <a></a>", "# y #"],
  [raw`(?<kind>id)\s+\d+`, "id\u00a0\u300012", "#"],
  [raw`/straße\d+/iu`, "STRAẞE1 ſtraße2", "# #"],
  [raw`(?<=salary: *)\d+(?!\d*%)`, "salary: 90 salary: 15%", "salary: # salary: 15%"],
  [raw`^- .+$`, "- one\r\ntwo", "#\r\ntwo"],
  [raw`a{,2}\-\c\101+`, raw`a{,2}-\cAA`, "#"],
  [raw`(?i:id)-x\d+`, "ID-x1 ID-X2", "# ID-X2"],
  [raw`(\d)\1{3}`, "1234 7777", "1234 #"],
  [raw`(\w+\.)+corp`, "at db.eu.corp.", "at #."],
  [raw`BEGIN[^]{0,30000}?END`, "BEGIN a END b END", "# b END"],
])("gives %s its meaning in JavaScript", async (pattern, text, shown) => {
  const masked = await maskText(text, { patterns: [pattern] });
  expect(masked.replaceAll("[masked: custom pattern]", "#")).toBe(shown);
});

it("takes a list of thousands of names", async () => {
  const names = Array.from({ length: 3000 }, (_, n) => `Client${n}`);
  const patterns = [raw`\b(${names.join("|")})\b`];
  expect(await findSecrets("Client2999 and Client3000", { patterns })).toHaveLength(1);
});

// Time that grew with the square of the length would take these far past the test's limit.
it.each([
  [".*Bluebird.*", "a", "\nBluebird", 1],
  [raw`\w+@corp`, "a", " @corp", 0],
  ["(a+)+b", "a", " b", 0],
  ["(a|aa)*c", "a", " c", 1],
  ["(.*a){20}!", "a", "\n!", 0],
  ["id(.*end)?", "id ", "", 100_000],
  ["a(?=.*z)", "a", "", 0],
  ["(?<!z.*)b", "b", "", 300_000],
  [".{0,30000}z", "a", "\nz", 1],
])("finds every match of %s in a long line", (pattern, unit, end, count) => {
  expect(compilePattern(pattern)(unit.repeat(300_000 / unit.length) + end)).toHaveLength(count);
});

it("compiles a pattern once", () => {
  expect(compilePattern(raw`\d+`)).toBe(compilePattern(raw`\d+`));
});
