import { expect, it } from "vitest";
import { folderFor, readFolder } from "../../src/join/place.ts";

it.for([
  ["Launch", "Shared/Launch"],
  ["../../.obsidian/plugins", "Shared/obsidian plugins"],
  ["Q3: [[plan]]?\n", "Shared/Q3 plan"],
  ["...", "Shared/Delta thread"],
  ["NUL.txt", "Shared/Delta thread"],
  ["x".repeat(300), `Shared/${"x".repeat(60)}`],
])("makes one plain folder of a teammate's title, case %#", ([title, path]) => {
  expect(folderFor(title, () => false)).toBe(path);
});

it("numbers a name that is taken", () => {
  const taken = ["Shared/Launch", "Shared/Launch 2"];
  expect(folderFor("Launch", (path) => taken.includes(path))).toBe("Shared/Launch 3");
});

it("reads a typed folder as one of the vault, and refuses what is hidden or outside", () => {
  expect(readFolder(" /Work\\ Launch/ ")).toBe("Work/Launch");
  expect(readFolder(" / ")).toBeUndefined();
  for (const typed of ["../Out", "a/../..", ".obsidian/plugins/x", "C:\\Notes"])
    expect(() => readFolder(typed), typed).toThrow("cannot be a folder of this vault");
});
