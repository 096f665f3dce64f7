import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";
import type { Delta } from "./deltas.ts";
import { median } from "./sample.ts";

const COMMAND = fileURLToPath(new URL("../../../cli/bin/delta-bridge.js", import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Times the real `delta-bridge share`, and keeps the peak memory of each run. */
export function sharing(directory: string, transcript: string, deltaIn: (folder: string) => Delta) {
  const peaks: number[] = [];
  async function run() {
    const folder = join(directory, randomUUID());
    const { path, env } = deltaIn(folder);
    const flags = ["--yes", "--json", "--delta", path, "--state-dir", join(folder, "state")];
    const { durationMs, stderr } = await execaNode(
      COMMAND,
      ["share", transcript, "--everything", ...flags],
      {
        env,
        nodeOptions: ["--import", REPORT_PEAK],
        ipc: false,
      },
    );
    peaks.push(Number(stderr) / 1000);
    await rm(folder, { recursive: true });
    return durationMs;
  }
  return { run, peak: () => median(peaks) };
}
