import { expect, it } from "vitest";
import { stateDirectoryOn } from "../../src/device/state-directory.ts";

it.each([
  ["win32", "C:\\Ada", { LOCALAPPDATA: "D:\\Local" }, "D:\\Local\\delta-bridge"],
  ["win32", "C:\\Ada", { LOCALAPPDATA: "" }, "C:\\Ada\\AppData\\Local\\delta-bridge"],
  ["darwin", "/Users/ada", {}, "/Users/ada/Library/Application Support/delta-bridge"],
  ["darwin", "/Users/ada", { XDG_STATE_HOME: "/state" }, "/state/delta-bridge"],
  ["linux", "/home/ada", { XDG_STATE_HOME: "" }, "/home/ada/.local/state/delta-bridge"],
])("on %s, with the home %s and %j, keeps state in %s", (platform, home, env, expected) => {
  expect(stateDirectoryOn(platform, home, env)).toBe(expected);
});
