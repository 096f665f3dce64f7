import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { findDelta } from "../../src/index.ts";
import {
  envelope,
  failureOf,
  print,
  producer,
  record,
  scriptedDelta,
  temporaryFolder,
  writeScript,
} from "../support/scripts.ts";
import { collectEmulatorOutput } from "./emulator-output.ts";
import { closest } from "./shape.ts";

const ERROR_TABLE = "error-codes.json";
const appending = { ...producer, producerName: "Agent" };

/** How the client reads one value of a sample, by the command in the sample's name. */
const readers = {
  "thread create": (delta) => delta.createThread(producer),
  "thread share": (delta) => delta.shareThread("t"),
  "thread invite": (delta) => delta.invite("t", ["a@example.com"]),
  "thread status": (delta) => delta.status("t", producer),
  "thread append": async (delta, { sequence }) =>
    (await delta.append("t", [record(sequence)], appending))[0],
  "thread mount": async (delta) => readyLine(await delta.mountThread("t", { owner: "o" })),
  "thread watch": async (delta) => {
    for await (const frame of delta.watch("t")) return frame;
  },
  "worktree create": (delta) => delta.createWorktree("/repo"),
  "worktree list": (delta) => delta.listWorktrees(),
  "worktree attach": (delta) => delta.attachWorktree("r", "t"),
  "worktree detach": (delta) => delta.detachWorktree("r", "t"),
  "worktree mount": async (delta) => readyLine(await delta.mountWorktree("r", "/repo")),
};

const readyLine = (mount) => mount.stop().then(() => mount.ready);

const folder = process.env.DELTA_CLI_SAMPLES;
const files = folder ? readdirSync(folder).filter((file) => !file.startsWith("README")) : [];
const read = (file) => readFileSync(join(folder, file), "utf8");

const samples = files
  .filter((file) => file !== ERROR_TABLE)
  .flatMap((file) => {
    const command = file.split(".")[0].replace("-", " ");
    const texts = file.endsWith(".jsonl") ? read(file).trim().split("\n") : [read(file)];
    return texts.map((text) => JSON.parse(text)).map((value) => ({ file, command, value }));
  })
  .map((sample) => ({ ...sample, name: nameOf(sample) }));

function nameOf({ file, command, value }) {
  if (command !== "thread watch") return file;
  const anonymous = value.state === "running" && value.user === null;
  return `frame ${value.type ?? "error"}${anonymous ? ", running with no user" : ""}`;
}

describe.skipIf(!folder)("real CLI output, from the folder in DELTA_CLI_SAMPLES", () => {
  it("includes samples and the table of errors", () => {
    expect(samples).not.toEqual([]);
    expect(files).toContain(ERROR_TABLE);
  });

  it.for(samples)("is parsed with every field: $name", async ({ file, command, value }) => {
    if (command === "thread contract") {
      const path = writeScript(join(temporaryFolder(), "delta"), print(value));
      expect((await findDelta({ path })).contract).toBe(Math.min(value.max, 13));
      return;
    }
    expect(readers, `${file} is the output of no known command`).toHaveProperty([command]);
    const result = readers[command](scriptedDelta(print(value)).delta, value);
    if (value.error) expect(await failureOf(result)).toMatchObject(value.error);
    else expect({ ...(await result), operation: value.operation }).toMatchObject(value);
  });

  it("gives each listed error its code and retry advice", async () => {
    for (const [code, { retryable = true }] of Object.entries(JSON.parse(read(ERROR_TABLE)))) {
      const { delta } = scriptedDelta(`${print(envelope(code, retryable))}; exit 1`);
      expect(await failureOf(delta.listThreads())).toMatchObject({ code, retryable });
    }
  });

  describe("is what the emulator prints", () => {
    let table;
    let printed;

    beforeAll(async () => {
      table = JSON.parse(read(ERROR_TABLE));
      const directory = mkdtempSync(join(tmpdir(), "delta-cli-"));
      try {
        printed = await collectEmulatorOutput(directory, Object.keys(table));
      } finally {
        rmSync(directory, { recursive: true, force: true });
      }
    });

    it.for(samples)("$name", ({ command, value }) => {
      expect(closest(value, printed[command] ?? [])).toEqual([]);
    });

    it(ERROR_TABLE, () => {
      const errors = printed["org list"].map(({ error }) => [error.code, error]);
      expect(Object.fromEntries(errors)).toMatchObject(table);
    });
  });
});
