import { appendFile, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { maskText, type Privacy } from "@delta-bridge/acp-records";
import { DeltaCliError } from "@delta-bridge/delta-cli";
import { retryWhileBusy } from "@delta-bridge/outbox";
import { explain } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { makePrivateDirectory } from "./state-directory.ts";

const MAX_FILE_BYTES = 512 * 1024;
const MAX_FIELD_LENGTH = 1000;

export interface Log {
  /** Never throws: a log that cannot be written must not stop a recording. */
  error(operation: string, error: unknown): void;
  settled(): Promise<void>;
}

/** The device's error log: `log.jsonl`, and one older file beside it. */
export function createLog(stateDirectory: string, privacy: () => Privacy = () => ({})): Log {
  const path = join(stateDirectory, "log.jsonl");
  const oldPath = join(stateDirectory, "log.old.jsonl");
  const inOrder = createQueue();

  async function write(line: string) {
    await makePrivateDirectory(stateDirectory);
    await appendFile(path, line, { mode: 0o600 });
    const { size } = await stat(path);
    if (size > MAX_FILE_BYTES) await retryWhileBusy(() => rename(path, oldPath));
  }

  // Masked first: cutting could leave half a secret that is no longer recognised.
  const clean = async (text: string) =>
    (await maskText(text, privacy())).slice(0, MAX_FIELD_LENGTH);

  async function lineFor(time: Date, operation: string, error: unknown) {
    const { code, cause } = explain(error);
    const reason =
      error instanceof DeltaCliError && error.reason ? await clean(error.reason) : undefined;
    return `${JSON.stringify({ time, operation, code, reason, message: await clean(cause) })}\n`;
  }

  return {
    error(operation, error) {
      const time = new Date();
      inOrder(async () => write(await lineFor(time, operation, error))).catch(() => undefined);
    },
    settled: () => inOrder(() => undefined),
  };
}
