import { expect, it } from "vitest";
import { problemOf } from "../../src/chats/state.ts";
import { aboutAutomatic, aboutPolicy } from "../../src/settings/text.ts";
import { aboutTrust } from "../../src/join/text.ts";
import { statusOf } from "../../src/status/text.ts";

const said = (facts) => facts.map(({ text }) => text).join("\n");
const problem = { code: "x", cause: "The cause.", cure: "The cure." };

it("keeps a folder's text from posing as another file in the trust prompt", () => {
  const items = [{ path: ".mcp.json", change: "new", effects: ["Runs a\nsafe.json (new)"] }];
  const { quoted, isRisky } = aboutTrust({ directory: "/folder", items });
  expect(quoted.split("\n")).toEqual([".mcp.json (new)", expect.stringContaining("Runs a")]);
  expect(isRisky).toBe(true);
});

it("says who gets automatically recorded chats, and that private still uploads", () => {
  const sends = { thoughts: false, toolOutput: "edits", shellOutput: false };
  expect(said(aboutAutomatic("private", sends).facts)).toContain("still uploads");
  const policy = { mode: "organization", organization: "org_1" };
  expect(said(aboutPolicy(policy, sends, "Survey").facts)).toContain("Everyone in “Survey”");
  expect(said(aboutPolicy(policy, sends).facts)).toContain("Everyone in “org_1”");
});

it("shows why automatic recording did not start", () => {
  const state = { kind: "unshared", thread: null, problem };
  expect(statusOf(state)).toMatchObject({
    text: "Automatic recording did not start",
    tone: "warning",
  });
  expect(problemOf(state)).toBe(problem);
});
