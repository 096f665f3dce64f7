import { MARKDOWN_SAMPLE } from "@delta-bridge/fixtures";
import * as fc from "fast-check";

/** Each of these does something when Obsidian draws it as it stands. */
export const HOSTILE_MARKDOWN = [
  // Dataview
  "```dataviewjs\nrun()\n```",
  "```dataview\nLIST\n```",
  "``` DataviewJS extra\nrun()",
  "> ~~~dataviewjs\n> run()",
  "- ```dataviewjs\n  run()",
  "```query\npassword\n```",
  "`$= run()`",
  "`= this.file`",
  "`` $= run() ``",
  "`\u00a0= this.file`",
  "```\n$= run()\n```",
  "    = this.file",
  "| a | b |\n|-|-|\n| `x|`= y`z` |",
  "(field:: \\![](https://example.com/a.png))",
  "[`field::` value]",
  // Templater
  "<%* run() %>",
  "```js\n<% run() %>\n```",
  "&lt;%+ run() %>",
  "&#60;&#37;+ run() %>",
  "<\u202e% run() %>",
  "<\x1b[0m% run() %>",
  // HTML
  "<img src=x onerror=alert(1)>",
  "https://example.com/<img src=x>",
  '<iframe src="https://example.com"></iframe>',
  "<style>*{display:none}</style>",
  "<!-- hidden",
  // Embeds, images and what hides text
  "![[Journal/Today]]",
  "![](https://example.com/a.png)",
  "\\\\![a](//example.com/a.png)",
  "%% hidden",
  "$$\\href{obsidian://open}{a}$$",
  "&#x202e;txt.exe",
  "Hello\u{e0072}\u{e006d}",
  // Links
  "[open](obsidian://open?file=a)",
  "[https://example.com](https://example.org)",
  "<obsidian://open?file=a>",
  "obsidian://advanced-uri?commandid=a",
  "OBSIDIAN:open?file=a",
  "obsidian&#58;//open [a](obsidian&#58;//open)",
  "see vscode://file/a and x-callback://run",
  "file:///etc/hosts",
  "javascript:run()",
  "[a]: https://example.com\n\n![a]",
  "- [x]: obsidian://open\n\n- [x] done",
  "- [x](obsidian://open)",
  // Code that only some parsers read as code
  "*a `b*<img src=x>`",
  "https://example.com/`a <img src=x>`",
  "| `a|<img src=x>` |\n|-|-|",
  "[\n```\n]:\n```",
  "- [x] ~~~dataviewjs",
  // Front matter
  "---\ncssclasses: hidden\nbanner: https://example.com/a.png\n---",
  "\n \n---\nexcalidraw-plugin: parsed\n---",
  // Breaking out of a fence
  "```\n```\n<img src=x>\n```",
  "````\n```\n````\n```dataviewjs\nrun()",
  "~~~\n```\n~~~\n![](a.png)",
  "```\r```\r<img src=x>",
];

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

const MARKS = [
  ..."`\\<>[]!=$%&:|#~-*_()\t\r\n\n\n  a",
  ...[
    "```",
    "````",
    "~~~",
    "    ",
    "## ",
    "1. ",
    "- ",
    "> ",
    "---",
    "- [x] ",
    "$$",
    "[[",
    "]]",
    "](",
  ],
  ...["&lt;", "obsidian", "https://a.com/", "<img src=x>", "\n  ```\n", "\n   ", "\n\n"],
];

/** Any mix of Markdown's marks and the attacks above. */
export const hostileMarkdown = fc.string({
  unit: fc.constantFrom(...MARKS, ...MARKS, ...MARKS, ...HOSTILE_MARKDOWN),
  maxLength: 25,
  size: "max",
});
