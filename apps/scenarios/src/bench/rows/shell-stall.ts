import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createAgent, openSession } from "@delta-bridge/session";
import { EVERYTHING } from "../../everything.ts";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { clientOf, instantDelta, tapped } from "../deltas.ts";
import { logLines } from "../material.ts";
import { interleave } from "../sample.ts";
import { longestStall } from "../stall.ts";

const LOG = logLines(128 * 1024);

export default defineBenchmark({
  targets: { "shell-stall": 1.5 },
  async measure(directory) {
    const vault = join(directory, "vault");
    await mkdir(vault);
    await writeFile(join(vault, "sync.log"), LOG);
    let sentChars = 0;
    const agent = createAgent({ name: "Bench", directory: vault });
    const session = await openSession({
      agent,
      delta: tapped(clientOf(instantDelta), (lines) => {
        for (const { length } of lines) sentChars += length;
      }),
      source: "bench",
      stateDirectory: join(directory, "state"),
      privacy: EVERYTHING,
    });
    await session.share();

    async function record(name: string, input: object) {
      const id = randomUUID();
      agent.emit({ type: "tool_call", id, name, input });
      await session.flush();
      sentChars = 0;
      const stall = await longestStall(() => {
        agent.emit({ type: "tool_result", id, output: LOG });
        return session.flush();
      });
      if (sentChars < LOG.length) throw new Error(`The output of ${name} was not sent`);
      return stall;
    }
    agent.emit({ type: "turn_start" });
    const { shell, read } = await interleave(21, {
      shell: () => record("Bash", { command: "cat sync.log" }),
      read: () => record("Read", { file_path: join(vault, "sync.log") }),
    });
    await session.close();
    return { "shell-stall": ratio(shell, read) };
  },
});
