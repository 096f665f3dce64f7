import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { instantDelta } from "../deltas.ts";
import { MB } from "../material.ts";
import { interleave, timed } from "../sample.ts";
import { sharing } from "../sharing.ts";
import { realisticChat } from "../transcript.ts";

export default defineBenchmark({
  targets: { "export-rate": 10 },
  async measure(directory) {
    const lines = await realisticChat(join(directory, "vault"), 50 * MB);
    const path = join(directory, "chat.jsonl");
    await writeFile(path, `${lines.join("\n")}\n`);
    const { ours, bare } = await interleave(3, {
      ours: sharing(directory, path, () => instantDelta).run,
      bare: () => timed(() => lines.forEach((line) => void JSON.parse(line))),
    });
    return { "export-rate": ratio(ours, bare) };
  },
});
