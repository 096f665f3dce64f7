import { appendFile, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { DeltaCliError } from "@delta-bridge/delta-cli";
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
export function createLog(stateDirectory: string): Log {
  const path = join(stateDirectory, "log.jsonl");
  const inOrder = createQueue();

  async function write(line: string) {
    await makePrivateDirectory(stateDirectory);
    await appendFile(path, line, { mode: 0o600 });
    const { size } = await stat(path);
    if (size > MAX_FILE_BYTES) await rename(path, join(stateDirectory, "log.old.jsonl"));
  }

  return {
    error(operation, error) {
      const { code, cause } = explain(error);
      const entry = {
        time: new Date().toISOString(),
        operation,
        code,
        reason:
          error instanceof DeltaCliError ? error.reason?.slice(0, MAX_FIELD_LENGTH) : undefined,
        message: cause.slice(0, MAX_FIELD_LENGTH),
      };
      inOrder(() => write(`${JSON.stringify(entry)}\n`)).catch(() => undefined);
    },
    settled: () => inOrder(() => undefined),
  };
}
