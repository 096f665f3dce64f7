import { expect, it } from "vitest";
import { withoutProtocol } from "../../src/text/protocol.ts";

it.each(["@@BOJU", "@@BOJU_ACTION", "@@BOJU_QUERY", "@@CORTEX_ACTION", "@@CORTEX_QUERY"])(
  "shows no part of a %s line, wherever the stream is cut",
  (prefix) => {
    const line = `${prefix} {"query":"tags",\u2028"tag":"private"}`;
    for (let length = 1; length <= line.length; length++) {
      expect(withoutProtocol(`Before.\r\n${line.slice(0, length)}`)).toBe("Before.");
    }
    expect(withoutProtocol(`${line}\n    After.`)).toBe("    After.");
  },
);

it("leaves diffs and mentions as they are", () => {
  const text = "@@ -1 +1 @@\n@ada asked what @@BOJU does.\n";
  expect(withoutProtocol(text)).toBe(text);
});
