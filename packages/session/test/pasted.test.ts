import { describe, expect, it } from "vitest";
import { readAddresses, readThreadLink } from "../src/index.ts";

const ada = "ada@example.com";
const grace = "grace@example.org";

describe("readAddresses", () => {
  it.for([
    [" \n", []],
    [`Ada Lovelace <${ada}>`, [ada]],
    [`ada lovelace <${ada}>`, [ada]],
    [`${ada},${grace} ;\r\n${ada}, `, [ada, grace]],
    [`${ada} ADA@Example.com`, [ada]],
    [`"Lovelace, Ada" <${ada}>; "Hopper, Grace" <a@b.c>;`, [ada, "a@b.c"]],
    [`Lovelace, Ada <${ada}>; Hopper, Grace (Navy) <${grace}>`, [ada, grace]],
    [`"old@example.net" <${ada}>`, [ada]],
    [`To: Ada <${ada}>\nCc: 王芳 <${grace}>`, [ada, grace]],
    [`${ada} Grace <${grace}>`, [ada, grace]],
    [`mailto:${ada}?subject=Hello, <mailto:${grace}>`, [ada, grace]],
    [`[Ada](mailto:${ada}), [${grace}](mailto:${grace})`, [ada, grace]],
    [`- ${ada} (Ada, lab)\n- '${grace}'`, [ada, grace]],
    [`1. ${ada}\n2. "${grace}"`, [ada, grace]],
    [`Ada Lovelace\t${ada}\nGrace Hopper\t${grace}`, [ada, grace]],
    [`${ada} and ${grace}.`, [ada, grace]],
    ["o'neil+delta@mail.example.engineering", ["o'neil+delta@mail.example.engineering"]],
  ])("reads %j", ([text, addresses]) => {
    expect(readAddresses(text)).toEqual(addresses);
  });

  it.for([
    ["Ada Lovelace", "Ada Lovelace"],
    [", ;", ", ;"],
    [`${ada}, alan`, "alan"],
    [`alan, Grace <${grace}>`, "alan"],
    [`Ada <${ada}>, Alan, Grace <${grace}>`, "Alan"],
    [`Alan\nGrace <${grace}>`, "Alan"],
    [`${ada}, alan@example`, "alan@example"],
    [`${ada}, alan@example,com`, "alan@example"],
    [`${ada} alan@@example.com`, "alan@@example.com"],
    [`${ada}${grace}`, `${ada}${grace}`],
    [`alan.example.com Grace <${grace}>`, "alan.example.com Grace"],
    [`Alan <alan.example.com>, ${ada}`, "Alan <alan.example.com>"],
    ["alan turing@example.com", "alan"],
    ["Alan Turing@example.com", "Alan"],
    ["alan@example.co uk", "uk"],
  ])("refuses %j, and names the part that is wrong", ([text, part]) => {
    expect(() => readAddresses(text)).toThrow(`“${part}” is not an email address.`);
  });
});

describe("readThreadLink", () => {
  const link = "https://delta.dev/join/thread_01abc";

  it.for([
    ` ${link}\n`,
    `<${link}>`,
    `(${link})`,
    `[${link}]`,
    `"${link}"`,
    `'${link}'`,
    `“${link}”`,
    `\`${link}\``,
    `**${link}**`,
    `_${link}_`,
    `<${link}|Spring survey>`,
    `[Spring survey](${link} "Title")`,
    `[${link}](${link})`,
    `Have a look (it is at ${link}).`,
    `Is it ${link}? See https://example.com/join/us too.`,
    `${link}: the survey`,
    `请看${link}谢谢。`,
    `${link}/`,
    "delta.dev/join/thread_01abc",
    `${link}, or delta://join/thread_01abc in the app`,
  ])("finds the link in %j", (text) => {
    expect(readThreadLink(text)).toBe(link);
  });

  it.for([
    "thread_01abc",
    "ksQQ_a-b_c-",
    "share_example#s=AbCd",
    "share_example#s=Ab/Cd_=",
    "delta://join/thread_01abc",
    `${link}#s=AbCd`,
    "https://delta.example/t/abc",
  ])("passes %j unchanged, and takes it out of brackets", (reference) => {
    expect(readThreadLink(reference)).toBe(reference);
    expect(readThreadLink(`<${reference}>`)).toBe(reference);
  });

  it.for([
    [" ", "No thread was given."],
    ["see my last mail", "There is no thread link in “see my last mail”."],
    ["see https://notdelta.dev/join/thread_01abc", "There is no thread link"],
    [`${link} or delta://join/thread_01xyz`, "links to 2 different threads"],
    [`[${link}](https://delta.dev/join/thread_01xyz)`, "links to 2 different threads"],
    [`${link} ${link}#s=AbCd`, "links to 2 different threads"],
  ])("refuses %j", ([text, cause]) => {
    expect(() => readThreadLink(text)).toThrow(cause);
  });
});
