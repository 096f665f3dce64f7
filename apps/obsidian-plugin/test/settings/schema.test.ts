import { describe, expect, it } from "vitest";
import { Device } from "../../src/settings/device.ts";
import { acceptPatterns, privacyOf, readSettings } from "../../src/settings/schema.ts";

const privacy = (stored) => privacyOf(readSettings(stored), "/vault");

/** What the first release stored once its setup check had passed, with nothing else touched. */
const released = {
  deltaPath: "",
  patterns: "",
  privatePaths: "",
  thoughts: true,
  toolOutput: true,
  shellOutput: "auto",
  isSetUp: true,
};

function deviceWith(stored) {
  const storage = { stored };
  const store = {
    load: () => storage.stored,
    save: (value) => (storage.stored = JSON.parse(JSON.stringify(value))),
  };
  return { device: new Device(store, "/vault"), storage };
}

it("reads lists as people type them, relative to the vault", () => {
  expect(privacy({ privatePaths: " Journal \r\n\nHealth/*.md\n", patterns: "\n" })).toMatchObject({
    root: "/vault",
    privatePaths: ["Journal", "Health/*.md"],
    patterns: [],
  });
});

describe("the first release's settings", () => {
  it.for([
    [null, {}],
    [released, {}],
    [{ ...released, thoughts: false }, { thoughts: false }],
    [{ ...released, toolOutput: false }, { toolOutput: false }],
    [{ ...released, shellOutput: "always" }, { shellOutput: true }],
    [{ ...released, shellOutput: "never" }, { shellOutput: false }],
  ])("keep only what was chosen: %j", ([stored, switches]) => {
    expect(privacy(stored)).toEqual({
      root: "/vault",
      patterns: [],
      privatePaths: [],
      ...switches,
    });
  });

  it("are saved with a version, and lose nothing", () => {
    const own = { deltaPath: "/opt/delta", patterns: "ACME-\\d+", privatePaths: "Journal" };
    const { device, storage } = deviceWith({ ...released, ...own, toolOutput: false });
    device.set("thoughts", "always");
    expect(storage.stored).toEqual({
      ...{
        version: 3,
        isSetUp: true,
        notify: true,
        words: "",
        wereDailyNotesOffered: false,
        ...own,
      },
      ...{ thoughts: "always", toolOutput: "never", shellOutput: "chosen" },
    });
    expect(privacy(storage.stored)).toMatchObject({ thoughts: true, toolOutput: false });
  });
});

it("opens version 2 whole", () => {
  const own = { deltaPath: "/opt/delta", patterns: "A\\d", privatePaths: "Journal", isSetUp: true };
  const stored = { ...own, thoughts: "never", toolOutput: "always", shellOutput: "chosen" };
  expect(readSettings({ ...stored, version: 2 })).toMatchObject({ ...stored, version: 3 });
});

it.for([
  [{ version: 4, privatePaths: "Journal" }, "Update Delta Bridge"],
  [{ version: 2, privatePaths: ["Journal"] }, "damaged"],
  [{ version: "2" }, "damaged"],
  ["Journal", "damaged"],
])("refuses the settings %j, and leaves them untouched", ([stored, message]) => {
  const { device, storage } = deviceWith(stored);
  expect(() => device.privacy()).toThrow(message);
  expect(() => device.set("isSetUp", true)).toThrow(message);
  expect(storage.stored).toBe(stored);
});

it("names the pattern that cannot be used, and loses no other over it", () => {
  expect(acceptPatterns("ACME-\\d+\n\n", "Old")).toEqual({ text: "ACME-\\d+\n\n" });
  expect(acceptPatterns("ACME-\\d+\n[a", "Old")).toEqual({
    text: "Old\nACME-\\d+",
    error: expect.stringMatching(/"\[a".*masks nothing/),
  });
  expect(acceptPatterns("[a", "[a").error).toContain("All text is masked");
});

it("gives a client whose copied methods follow a corrected path", async () => {
  const { device } = deviceWith({ deltaPath: "/missing/first" });
  const { locate } = { ...device.delta };
  await expect(locate()).rejects.toThrow("first");
  device.set("deltaPath", "/missing/second");
  await expect(locate()).rejects.toThrow("second");
});
