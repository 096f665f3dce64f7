import { globSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scopedValue } from "@delta-bridge/session";
import { expect, it, onTestFinished } from "vitest";
import { Device } from "../../src/settings/device.ts";
import { openSettingsStore } from "../../src/settings/store.ts";

/** A computer whose Obsidian gives each path a local storage of its own. */
async function setup() {
  const root = await mkdtemp(join(tmpdir(), "delta-bridge-settings-"));
  onTestFinished(() => rm(root, { recursive: true }));
  const at = (name) => join(root, name);
  const storage = new Map();
  await mkdir(at("a"));

  /** Opens the vault, changes it, and resolves to its private paths once all is saved. */
  async function use(name, change) {
    const vault = at(name);
    const copy = scopedValue({ stateDirectory: at("state"), scope: vault, name: "settings" });
    const app = {
      loadLocalStorage: () => storage.get(name) ?? null,
      saveLocalStorage: (_, value) => storage.set(name, value),
    };
    const store = await openSettingsStore({ app, vault, copy, onCopyFailed: expect.unreachable });
    const device = new Device(store, vault);
    change?.(device);
    await copy.read().catch(() => undefined);
    return device.privacy().privatePaths;
  }
  return { at, storage, use };
}

const keep = (path) => (device) => device.set("privatePaths", path);

it("takes the latest private paths along with a vault that moves, and moves back", async () => {
  const { at, use } = await setup();
  await use("a", keep("Journal"));
  await rename(at("a"), at("b"));
  expect(await use("b")).toEqual(["Journal"]);
  await use("b", keep("Health"));
  await rename(at("b"), at("a"));
  expect(await use("a")).toEqual(["Health"]);
});

it("copies settings that an earlier release left in local storage alone", async () => {
  const { at, storage, use } = await setup();
  storage.set("a", { privatePaths: "Journal" });
  await use("a");
  await rename(at("a"), at("b"));
  expect(await use("b")).toEqual(["Journal"]);
});

it("keeps a copy of the vault apart", async () => {
  const { at, use } = await setup();
  await use("a", keep("Journal"));
  await cp(at("a"), at("b"), { recursive: true });
  await use("b", keep("Health"));
  expect(await use("a")).toEqual(["Journal"]);
});

it("shares nothing when a moved vault's settings are damaged, until they are reset", async () => {
  const { at, use } = await setup();
  await use("a", keep("Journal"));
  await writeFile(globSync(at("state/values/*.json"))[0], "{");
  expect(await use("a")).toEqual(["Journal"]);
  await rename(at("a"), at("b"));
  await expect(use("b")).rejects.toThrow("shares nothing");
  await use("b", (device) => device.reset());
  expect(await use("b")).toEqual([]);
});
