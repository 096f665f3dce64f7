import { join } from "node:path";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { emulatorIn, instantDelta, type Delta } from "../deltas.ts";
import { MB, writeTranscript } from "../material.ts";
import { interleave } from "../sample.ts";
import { sharing } from "../sharing.ts";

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
