import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { electronPath, launchObsidian } from "@delta-bridge/fixtures/electron";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { MB, prose } from "../material.ts";
import { median } from "../sample.ts";

const PLUGIN = "delta-bridge";
const BUILT = join(import.meta.dirname, "../../../../obsidian-plugin/dist");
const LAUNCHES = 5;
const PARSES = 5;

/** Runs in the page. */
function timeParses([json, times]: readonly [string, number]): number[] {
  return Array.from({ length: times }, () => {
    const start = performance.now();
    JSON.parse(json);
    return performance.now() - start;
  });
}

/** Each load has an Electron of its own, since V8 keeps what it has compiled. */
async function loadOnce(vault: string, home: string, json: string) {
  const obsidian = await launchObsidian({ vault, home });
  try {
    const { page } = obsidian;
    await obsidian.enablePlugin(PLUGIN);
    const ours = await page.evaluate(
      (name) => performance.getEntriesByName(name)[0]?.duration,
      `plugin:${PLUGIN}`,
    );
    const parses = await page.evaluate(timeParses, [json, PARSES] as const);
    assert(ours !== undefined);
    assert.deepEqual(obsidian.errors, []);
    return { ours, bare: median(parses) };
  } finally {
    await obsidian.close();
  }
}

export default defineBenchmark({
  targets: { "plugin-load": 4 },
  checkNeeds: electronPath,
  async measure(directory) {
    const vault = await createVault(join(directory, "vault"));
    await cp(BUILT, join(vault, ".obsidian/plugins", PLUGIN), { recursive: true });
    const json = JSON.stringify({ text: prose(5 * MB) });
    const launch = () => loadOnce(vault, join(directory, "home"), json);
    // The first launch only warms the disk's cache, and lets the plugin write its first settings.
    await launch();
    const loads = [];
    for (let n = 0; n < LAUNCHES; n++) loads.push(await launch());
    const [ours, bare] = [loads.map((each) => each.ours), loads.map((each) => each.bare)];
    return { "plugin-load": ratio(median(ours), median(bare)) };
  },
});
