import { expect, it } from "vitest";
import { aboutTrust } from "../../src/join/text.ts";

it("keeps a folder's text from posing as another file in the trust prompt", () => {
  const items = [{ path: ".mcp.json", change: "new", effects: ["Runs a\nsafe.json (new)"] }];
  const { quoted, isRisky } = aboutTrust({ directory: "/folder", items });
  expect(quoted.split("\n")).toEqual([".mcp.json (new)", expect.stringContaining("Runs a")]);
  expect(isRisky).toBe(true);
});
