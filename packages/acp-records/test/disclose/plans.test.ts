import { expect, it } from "vitest";
import { thread } from "../support/outgoing.ts";

const SECRET = `ghp_${"a1B2".repeat(9)}`;
const plan = (...texts) => ({
  type: "plan",
  entries: texts.map((text) => ({ text, status: "pending", note: "canary" })),
});
const notice = (description) => ({
  type: "notice",
  severity: "error",
  title: "Failed",
  description,
});
const stepsOf = ({ update }) => update.plan.entries.map(({ content }) => content);

it("masks each step, and makes it one line without the user's folder", async () => {
  const prepared = await thread()(plan(`Revoke ${SECRET}`, "Read /vault/Notes/a.md\n- [x] Forged"));
  expect(JSON.stringify(prepared)).not.toMatch(/ghp_a1|\/vault\/|canary/);
  expect(stepsOf(prepared)[1]).toMatch(/^Read \S*Notes\/a.md - \[x\] Forged$/);
});

it("caps a plan, and says how much is missing", async () => {
  const steps = stepsOf(await thread()(plan(...Array(130).fill("long ".repeat(100)))));
  expect(steps).toHaveLength(101);
  expect(steps[0]).toHaveLength(200);
  expect(steps.at(-1)).toBe("[… 30 more steps left out]");
});

it("sends a subagent's plan only where its words go", async () => {
  const under = (thoughts) => thread({ privacy: { thoughts } }, { subagentName: "Helper" });
  expect((await under(false)(plan("Dig"))).update).toBeUndefined();
  expect(stepsOf(await under(true)(plan("Dig")))).toEqual(["Dig"]);
});

it.each([
  [{}, "npm test", "npm test"],
  [{ shellOutput: false }, "npm test", undefined],
  [{ toolOutput: false }, "npm test", undefined],
  [{}, "cat .env", undefined],
  [{ privatePaths: ["Diary"] }, "wc Diary/monday.md", undefined],
])("with %o, a notice about %s says %s", async (privacy, description, sent) => {
  const { update } = await thread({ privacy })(notice(description));
  expect(update).toEqual({
    sessionUpdate: "notice",
    severity: "error",
    title: "Failed",
    description: sent,
  });
});

it("masks a notice", async () => {
  const prepared = await thread()({ ...notice(`echo ${SECRET}`), title: SECRET });
  expect(prepared.update.description).toMatch(/^echo /);
  expect(JSON.stringify(prepared)).not.toContain(SECRET);
});
