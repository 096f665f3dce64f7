import { expect, it } from "vitest";
import { startChat } from "../helpers.ts";

it("counts a request's tokens once, however many blocks repeat them", async () => {
  const { view, chat } = await startChat("release", {
    Count: [{ thinking: "Hm." }, { text: "One." }, { text: "Two." }],
  });
  const heard = [];
  const stop = chat.onUsage((usage) => heard.push(usage));
  let reports = 0;
  view.coordinator.on("turn:usage", () => reports++);
  await view.type("Count");
  expect(reports).toBe(3);
  expect(heard).toEqual([{ inputTokens: 120, cacheReadTokens: 0, outputTokens: 25 }]);

  stop();
  await view.type("Count");
  expect(chat.usage).toEqual({ inputTokens: 240, cacheReadTokens: 0, outputTokens: 50 });
  expect(heard).toHaveLength(1);
});
