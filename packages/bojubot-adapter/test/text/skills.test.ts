import { expect, it } from "vitest";
import { titleFromPrompt } from "../../src/text/prompt.ts";
import { skillOf, titleWithSkillName, withSkillNames } from "../../src/text/skills.ts";

const body = "Read my journal for this week.\n\nThen list what worried me, and what went well.";
const skills = [
  skillOf("Review", `---\r\nautorun: true\r\n---\r\n${body.replaceAll("\n", "\r\n")}\r\n`),
  skillOf("Letter", "Write to {{who}} in my own voice, which is dry.\n\n{{note}}\n\nSign it Ada."),
  skillOf("Short", "Sum it up"),
  skillOf("Empty", "---\nautorun: true\n---\n{{anything}}"),
];
const letter = "Write to the council in my own voice, which is dry.\n\nSign it Ada.";

it.each([
  [body, "(Skill: Review)"],
  [letter, "(Skill: Letter)"],
  ["Sum it up", "(Skill: Short)"],
  [`Please:\n${body}\nBe brief.`, "Please:\n\n(Skill: Review)\n\nBe brief."],
])("gives the name of the skill in %j", (typed, shown) => {
  expect(withSkillNames(typed, skills)).toBe(shown);
  expect(titleWithSkillName(titleFromPrompt(typed), skills)).toMatch(/^\(Skill: \w+\)$/);
});

it.each([
  "Sum it up for Ben",
  "Read my journal for this week.\n\n\nThen tell me a very long story.",
])("leaves %j as it was typed", (typed) => {
  expect(withSkillNames(typed, skills)).toBe(typed);
  expect(titleWithSkillName(titleFromPrompt(typed), skills)).toBe(titleFromPrompt(typed));
});
