import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { savedStateDirectory } from "@delta-bridge/fixtures";
import { scopedValue } from "@delta-bridge/session";
import { expect, it } from "vitest";
import { markedPart, updateNote } from "../src/notes/note-text.ts";
import { Device } from "../src/settings/device.ts";
import { openSettingsStore } from "../src/settings/store.ts";

const saved = (...path) => join(savedStateDirectory, "plugin", ...path);
const vault = "/tmp/ada/vault";

async function settingsIn(storage, copied) {
  const app = {
    loadLocalStorage: (key) => storage[key] ?? null,
    saveLocalStorage: (key, value) => (storage[key] = value),
  };
  const copy = { read: async () => copied, write: async () => {} };
  const store = await openSettingsStore({ app, vault, copy, onCopyFailed: expect.unreachable });
  return new Device(store, vault).settings;
}

const first = {
  deltaPath: "/opt/delta",
  patterns: "Bluebird",
  privatePaths: "Journal\nPay.md",
  thoughts: "chosen",
  toolOutput: "never",
  shellOutput: "always",
  isSetUp: true,
};
const second = { ...first, words: "Project Heron", notify: false };

it.each([
  ["v1", first],
  ["v2", second],
])("opens the settings of %s", async (version, settings) => {
  const storage = JSON.parse(await readFile(saved(version, "local-storage.json"), "utf8"));
  expect(await settingsIn(storage)).toMatchObject(settings);
});

it("opens the state folder's copy of the settings when local storage has none", async () => {
  const stateDirectory = saved("v2", "state");
  const copy = scopedValue({ stateDirectory, scope: vault, name: "obsidian-settings" });
  expect(await settingsIn({}, await copy.read())).toMatchObject(second);
});

it.each(["v1", "v2"])("updates a note that %s saved, in place", async (version) => {
  const note = await readFile(saved(version, "Saved thread.md"), "utf8");
  const properties = note.slice(0, note.indexOf("%%"));
  expect(updateNote(note, "New")).toEqual({
    text: `${properties}${markedPart("New")}\n`,
    wasEdited: false,
  });
});
