import { afterEach, expect, it, vi } from "vitest";
import { reportTakeovers } from "../../src/acp/news.ts";

const [NAMED, UNNAMED] = ["Bo took over the thread.", "This turn was ended from Delta."];
const [bo, nobody] = [{ by: "Bo" }, { by: null }];

afterEach(() => void vi.useRealTimers());

it.each([
  ["a name that follows the end of the turn", [nobody, nobody, bo, bo, "wait"], [NAMED]],
  ["a Stop", [nobody, "wait", nobody, "wait", null], [UNNAMED]],
  ["a Stop just before the next prompt", [nobody, null, "wait"], [UNNAMED]],
  ["a name that comes late", [nobody, "wait", bo, bo], [UNNAMED, NAMED]],
  ["two takeovers", [bo, null, nobody, bo], [NAMED, NAMED]],
])("tells of %s", (_, steps, expected) => {
  vi.useFakeTimers();
  const said = [];
  const see = reportTakeovers((text) => said.push(text));
  for (const step of steps) {
    if (step === "wait") vi.runAllTimers();
    else see(step);
  }
  expect(said).toEqual(expected);
});
