import { expect, it } from "vitest";
import { aboutAutomatic, aboutPolicy } from "../../src/settings/text.ts";

const said = (facts) => facts.map(({ text }) => text).join("\n");

it("says who gets automatically recorded chats, and that private still uploads", () => {
  const sends = { thoughts: false, toolOutput: "edits", shellOutput: false };
  expect(said(aboutAutomatic("private", sends).facts)).toContain("still uploads");
  const policy = { mode: "organization", organization: "org_1" };
  expect(said(aboutPolicy(policy, sends, "Survey").facts)).toContain("Everyone in “Survey”");
  expect(said(aboutPolicy(policy, sends).facts)).toContain("Everyone in “org_1”");
});
