import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { openTranscript } from "@delta-bridge/bojubot-adapter/transcript";
import { scriptedClaude } from "@delta-bridge/fixtures";
import { openSession } from "@delta-bridge/session";
import { EVERYTHING } from "../../everything.ts";
import { createStage } from "../../stage.ts";
import { defineBenchmark, ratio, worstOf } from "../benchmark.ts";
import { clientOf, instantDelta } from "../deltas.ts";
import { MB, writeTranscript } from "../material.ts";
import { interleave } from "../sample.ts";
import { longestStall, parseResult, RESULT } from "../stall.ts";

/** The whole way from the agent's stdout, so the BojuBot double's own reading is in it too. */
async function recording(directory: string) {
  const turn = [{ tool: "Read", input: { file_path: "Notes/Huge.md" }, result: RESULT }, "Done."];
  const claude = await scriptedClaude({ home: join(directory, "home"), script: { "": turn } });
  await using stage = await createStage({});
  const { view, session } = await stage.desk("ada", { claude, privacy: EVERYTHING });
  await session.share();
  const { ours, bare } = await interleave(9, {
    ours: () => longestStall(() => view.type("Read it").then(() => session.flush())),
    bare: parseResult,
  });
  return ratio(ours, bare);
}

async function exporting(directory: string) {
  const path = await writeTranscript(join(directory, "chat.jsonl"), 50 * MB);
  async function share() {
    const stateDirectory = join(directory, randomUUID());
    const [agent, delta] = [await openTranscript(path), clientOf(instantDelta)];
    const session = await openSession({
      agent,
      delta,
      source: "bench",
      stateDirectory,
      privacy: EVERYTHING,
    });
    await session.share();
    await session.flush();
    await session.close();
  }
  const { ours, bare } = await interleave(3, {
    ours: () => longestStall(share),
    bare: parseResult,
  });
  return ratio(ours, bare);
}

export default defineBenchmark({
  targets: { "ui-stall": 5 },
  measure: async (directory) => ({
    "ui-stall": worstOf({ result: await recording(directory), export: await exporting(directory) }),
  }),
});
