import { readdirSync } from "node:fs";
import { join } from "node:path";
import { recordingsDirectory } from "@delta-bridge/fixtures";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { linesOf, recordsOf, replay, threadText } from "./replay.ts";

// After a change that is meant, run vitest with `--update`, and read the diff of `expected/`.

const root = join(recordingsDirectory, "acp");
const recordings = readdirSync(root).flatMap((agent) =>
  readdirSync(join(root, agent)).map((file) => `${agent}/${file.replace(".jsonl", "")}`),
);

const everything = { thoughts: true, toolOutput: true, shellOutput: true };
const SETTINGS = [undefined, true, false].flatMap((toolOutput) =>
  [true, false].map((shellOutput) => ({ thoughts: true, toolOutput, shellOutput })),
);

beforeAll(() => {
  vi.stubEnv("HOME", "/home/ada").stubEnv("USERPROFILE", "/home/ada");
  return () => vi.unstubAllEnvs();
});

describe.each(recordings)("%s", (name) => {
  const lines = linesOf(join(root, `${name}.jsonl`));

  it("becomes the expected thread, by default and with everything", async () => {
    const session = await replay(lines);
    for (const [setting, switches] of Object.entries({ default: {}, everything })) {
      const thread = threadText(await recordsOf(session, switches));
      await expect(thread).toMatchFileSnapshot(`expected/${name}.${setting}.txt`);
    }
  });

  if (!/private|extra/.test(name)) return;

  const asStranger = lines.map(({ from, message }) => ({
    from,
    message: message.result?.protocolVersion
      ? { ...message, result: { protocolVersion: message.result.protocolVersion } }
      : message,
  }));

  it.each([
    ["known", lines],
    ["not known", asStranger],
  ])("leaks nothing under any setting, if the agent is %s", async (_, given) => {
    const session = await replay(given);
    expect(JSON.stringify(session.events)).toContain("CANARY-");
    for (const switches of SETTINGS)
      expect(JSON.stringify(await recordsOf(session, switches))).not.toMatch(/CANARY-|\/home\/ada/);
  });
});

it.each(["codex/extra-v2", "codex/takeover-v2", "codex/takeover-zed"])(
  "never shows a command that outlives its turn as failed, in %s",
  async (name) => {
    const records = await recordsOf(await replay(linesOf(join(root, `${name}.jsonl`))), {});
    const early = records.slice(
      0,
      records.findLastIndex(({ name }) => name !== undefined),
    );
    expect(threadText(early)).toMatch(/completed: Run \w+\n +Still running when the turn ended/);
    expect(records.map(({ status }) => status)).not.toContain("failed");
  },
);
