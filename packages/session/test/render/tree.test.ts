import * as fc from "fast-check";
import { MARKDOWN_SAMPLE } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createMarkdownReader } from "../../src/render/index.ts";
import { hostileMarkdown } from "./corpus.ts";

const read = (text) => createMarkdownReader()(text);
const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);
const partsOf = (text, type) => flatten(read(text)).filter((node) => node.type === type);

it("yields nothing that runs or loads, from any mix of syntax", async () => {
  const property = fc.property(hostileMarkdown, (text) => {
    for (const node of flatten(read(text))) {
      if (typeof node === "string") expect(node).not.toMatch(/[^\P{Cc}\n\t]|\p{Bidi_Control}/u);
      if (node.tag)
        expect(node.tag).toMatch(
          /^(p|h\d|blockquote|[uo]l|li|[hb]r|t(able|head|body|[rhd])|strong|em|s|mark|code|span)$/,
        );
      if (node.type === "image") expect(node.url).toMatch(/^https?:\/\//);
      if (node.type === "math") expect(node.tex).not.toMatch(/\\href\b/);
      if (node.to?.kind === "web") expect(node.to.url).toMatch(/^(https?:\/\/|mailto:)/);
      if (node.to?.kind === "vault") expect(node.to.linktext).not.toMatch(/^[^#]*:|^\/\//);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

it("reads a text that grows as it reads the whole", () => {
  const text = `[late]\n\n${MARKDOWN_SAMPLE}\n\n[late]: https://example.com`;
  const readMore = createMarkdownReader();
  for (let end = 0; end < text.length + 13; end += 13) {
    expect(readMore(text.slice(0, end))).toEqual(read(text.slice(0, end)));
  }
});

it.each([
  ["[bank.com](https://example.org)", "example.org"],
  ["[example.org](https://www.example.org/a)", undefined],
  ["http://127.0.0.1/map.svg", undefined],
  ["[README.md](https://example.org)", undefined],
])("names the site of %s only if the label names another", (text, site) => {
  expect(partsOf(text, "link").map((link) => link.site)).toEqual([site]);
});

it.each([
  "\\href{a}{b}",
  "\\style{a}{b}",
  "\\require{html}",
  "\\def\\a{b}",
  "\\color{red;top:0}{a}",
])("shows the formula %s as code", (tex) => {
  expect(partsOf(`$${tex}$ $\\color{red}{x}$`, "math").map((math) => math.tex)).toEqual([
    "\\color{red}{x}",
  ]);
});

it.each([
  ["long", "a".repeat(200_001)],
  ["deep", `${"> ".repeat(41)}a`],
  ["of too many cells", `${"|a".repeat(200)}\n${"|-".repeat(200)}\n${"a\n".repeat(300)}`],
])("leaves a text plain that is %s", (_, text) => {
  expect(read(text)).toEqual([{ type: "plain", children: [text] }]);
});
