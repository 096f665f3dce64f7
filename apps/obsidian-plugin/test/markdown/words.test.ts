import { expect, it } from "vitest";
import { plainWords } from "../../src/markdown/words.ts";

it.for([
  ["Is it **flood**ed, `List<T>`?", "Is it flooded, List<T>?"],
  ["# Plan\n- [x] Sow\n- Water\n\n| a | b |\n|-|-|\n| 1 | 2 |", "Plan Sow Water a b 1 2"],
  ["> [!tip] Early\n> Sow $x$\n\n```js\nrun()\n```\nDone", "Early Sow x run() Done"],
  ["[[Garden|The beds]] ![](https://example.com/a.png)", "The beds Image"],
  ["[example.com](https://example.org)", "example.com (example.org)"],
  ["2 * 3 <b>\u202e", "2 * 3 <b>"],
])("gives the words of %j", ([markdown, words]) => {
  expect(plainWords(markdown)).toBe(words);
});
