import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const STEPS = [
  "Check the last frost date",
  "Add tomatoes, basil and peppers to the planting calendar, with their weeks indoors",
  "Order <b>seeds</b>",
  "Turn the compost",
  "Mend the cold frame",
  "Label the trays",
];
const create = (subject) => ({ name: "TaskCreate", input: { subject, description: subject } });
const tick = (taskId, status) => ({ tools: [{ name: "TaskUpdate", input: { taskId, status } }] });

it("shows the current plan under the conversation, and no old one", async () => {
  const world = await createWorld({
    script: {
      "Plan the spring": [
        { tools: STEPS.map(create) },
        tick("1", "in_progress"),
        "Here is my plan.",
      ],
      "Carry on": [
        tick("1", "completed"),
        tick("2", "in_progress"),
        "The last frost was on 10 May.",
      ],
    },
  });
  world.emulator.computer("ada", { contract: { min: 8, max: 13 } });
  const app = await world.start();
  const { thread, page } = app;
  await page.setViewportSize({ width: 1100, height: 906 });
  await app.ask("Plan the spring");
  const link = await app.share();
  await app.menu("Show thread");
  await thread.getByText(`Plan: 0 of 6 done · ${STEPS[0]}`).waitFor();

  await app.ask("Carry on");
  const summary = thread.getByText(`Plan: 1 of 6 done · ${STEPS[1]}`);
  await summary.waitFor();
  const conversation = thread.getByRole("region");
  await conversation.getByText("The last frost was on 10 May.").waitFor();
  expect(await conversation.textContent()).not.toMatch(/compost|to-do/);
  const plans = world.emulator.records(link).filter(({ update }) => update.plan);
  expect(plans).toHaveLength(2);
  const drawers = thread.locator(".delta-bridge-drawers");
  expect(await drawers.evaluate((el) => el.scrollWidth - el.clientWidth)).toBe(0);
  await app.screenshot("plan-folded");

  await summary.click();
  await expect.poll(() => thread.locator("[data-step]").allTextContents()).toEqual(STEPS);
  expect(await thread.getByRole("img", { name: "Done", exact: true }).count()).toBe(1);
  await app.screenshot("plan-open");
  const heightOf = async (locator) => (await locator.boundingBox()).height;
  expect(await heightOf(thread)).toBeLessThan(906 / 2);
  expect(await heightOf(conversation)).toBeGreaterThan((await heightOf(thread)) / 2);
});
