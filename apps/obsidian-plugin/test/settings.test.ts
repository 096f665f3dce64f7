import { expect, it } from "vitest";
import { patternsError, privacyOf, settingsSchema } from "../src/settings.ts";

const privacy = (settings) => privacyOf(settingsSchema.parse(settings), "/vault");

it("reads lists as people type them, relative to the vault", () => {
  expect(privacy({ privatePaths: " Journal \r\n\nHealth/*.md\n", patterns: "\n" })).toMatchObject({
    root: "/vault",
    privatePaths: ["Journal", "Health/*.md"],
    patterns: [],
  });
});

it("leaves shell output to the private paths until the user decides", () => {
  expect(privacy({}).shellOutput).toBeUndefined();
  expect(privacy({ shellOutput: "always" }).shellOutput).toBe(true);
  expect(privacy({ shellOutput: "never" }).shellOutput).toBe(false);
});

it("names the pattern that cannot be used, and says that nothing was saved", () => {
  expect(patternsError("ACME-\\d+\n\n")).toBeUndefined();
  expect(patternsError("ACME-\\d+\n[a")).toMatch(/"\[a".*stays as it was/);
});
