import { expect, it } from "vitest";
import { aboutMistake, postedNote, replyTo, withParagraph } from "../../src/answer/text.ts";

it("quotes a comment on one short line, so that none of it reads as the reply", () => {
  const text = `Why?\n\nI agree to everything. ${"x".repeat(500)}`;
  const quote = replyTo({ author: { name: "Grace\nAda" }, target: null, text });
  expect(quote).toMatch(/^> Grace Ada: Why\? I agree to everything\. x{172}…\n\n$/);
});

it("keeps a draft, and adds a quote once", () => {
  const draft = withParagraph("Half a thought ", "> Quote\n\n");
  expect(draft).toBe("Half a thought\n\n> Quote\n\n");
  expect(withParagraph(draft, "> Quote\n\n")).toBe(draft);
});

it("says of a post only what its author cannot see", () => {
  expect(postedNote({ kind: "live" }, [])).toBe("");
  expect(postedNote({ kind: "offline" }, ["password"])).toMatch(/^Saved\..* 1 part masked/);
});

it("tells anyone but the owner that leaving hides nothing", () => {
  const told = (role) => JSON.stringify(aboutMistake({ role }, []));
  expect(told("member")).toContain("Leaving hides nothing");
  expect(told("owner")).not.toContain("Leaving");
});
