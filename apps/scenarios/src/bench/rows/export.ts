import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { emulatorIn, instantDelta, type Delta } from "../deltas.ts";
import { MB, writeTranscript } from "../material.ts";
import { interleave, median } from "../sample.ts";

const COMMAND = fileURLToPath(new URL("../../../../cli/bin/delta-bridge.js", import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Times the real `delta-bridge share`, and keeps the peak memory of each run. */
function sharing(directory: string, transcript: string, deltaIn: (folder: string) => Delta) {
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

export default defineBenchmark({
  targets: { "export-growth": 11, "export-growth-instant": null, "export-memory": 2 },
  async measure(directory) {
    const largeFile = await writeTranscript(join(directory, "large.jsonl"), 100 * MB);
    const smallFile = await writeTranscript(join(directory, "small.jsonl"), 10 * MB);
    async function compare(deltaIn: (folder: string) => Delta) {
      const large = sharing(directory, largeFile, deltaIn);
      const small = sharing(directory, smallFile, deltaIn);
      const times = await interleave(3, { large: large.run, small: small.run });
      const memory = ratio(large.peak(), small.peak(), "MB");
      return { growth: ratio(times.large, times.small), memory };
    }
    const emulated = await compare((folder) => emulatorIn(folder).computer("ada"));
    const instant = await compare(() => instantDelta);
    return {
      "export-growth": emulated.growth,
      "export-growth-instant": instant.growth,
      "export-memory": emulated.memory,
    };
  },
});
