import { HOSTILE_PIECES, MARKDOWN_SAMPLE } from "@delta-bridge/fixtures";
import * as fc from "fast-check";

/** Each of these moves a terminal's cursor, or gives the terminal an order. */
export const HOSTILE_TEXT = [
  "\x1b[2J\x1b[H",
  "\x1b[1A\x1b[2KAda:",
  "\x1b\x1b[0m[2J",
  "\x9b1A",
  "ok\rAda:",
  "no\b\byes",
  "\v\f\x85",
  "\x1bc",
  "\x1b]0;title\x07",
  "\x1b]52;c;aGk=\x1b\\",
  "\x1b]8;;https://example.com\x1b\\here",
  "\x1bP$q\x1b\\",
  "\u202etxt.exe\u2066",
];

/** These come out byte for byte. */
export const ORDINARY_NOTES = [
  "### Plan\n\n1. _Read_ `a.md`\n2. ~~Skip~~ 5%\n\n> Quoted\n\n```js\nlet a = b[0] < 1;\n```\n\n| a |\n| - |",
  "- [ ] Water the basil\n- [x] Order seeds\n\t- [ ] Tomato\n\n1. [ ] Call back",
  "Before\n\n---\n\nAfter",
  "Meet at 10:30, ratio 3:1. Note: bring **R&D** figures & tea (2 > 1), the data: all of it.",
  "See https://example.com/a_b?c=1&d=2#e or write to ada@example.com.",
  "#garden #2026/spring ==marked== and a block id ^a1b2c3",
  "猫 👩‍👩‍👧 🏴󠁧󠁢󠁷󠁬󠁳󠁿 שלום می‌خواهم, “quotes” – café",
  "Commit 3f786850e387550fdab836ed7e6dc881de23001b, id 123e4567-e89b-12d3-a456-426614174000",
  '```rust\nuse std::fs;\nlet a: Vec<u8> = vec![1];\n```\n\n```sh\necho "$HOME" && ls\n```',
  "| Plant | Days |\n| :-- | --: |\n| Basil | 60 |",
  "> One\n> > Two\n\n- a\n  - b\n    - c",
  "It costs $5, or $4.50 if x < y.",
  "See [[Garden]] and [[Notes/Basil|basil]] [1].",
  "[The docs](docs/privacy.md)",
  "Saved in C:\\Users\\ada\\notes, or C:/notes",
  "Write &amp; for an ampersand and <br> for a break",
  "1. ```sh\n   ls\n   ```",
  "> [!note]\n> ```\n> <b>code</b>\n> ```",
  "A claim.[^1]\n\n[^1]: Its source.",
  MARKDOWN_SAMPLE,
];

/** These gain escapes, and a reader sees them as they were typed. */
export const ORDINARY_AS_TYPED = [
  "A List<T> and a stray ` in a[0]: $$",
  "status:: done, std::vector",
  "Clone ssh://example.com/notes",
];

/** Any mix of Markdown's marks and attacks. */
export const hostileMarkdown = fc.string({
  unit: fc.constantFrom(...HOSTILE_PIECES),
  maxLength: 25,
  size: "max",
});
