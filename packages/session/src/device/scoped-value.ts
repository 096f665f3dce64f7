import { join } from "node:path";
import * as z from "zod/mini";
import { createQueue } from "../queue.ts";
import { findScope, type Scope } from "./scopes.ts";
import { defaultStateDirectory } from "./state-directory.ts";
import { nameFor, readStored, stored, writeStored } from "./stored.ts";

const fileSchema = stored({ value: z.unknown() });
const inTurn = createQueue();

/** A JSON value of an app's own, which this device keeps for one scope. */
export interface ScopedValue {
  /** Undefined if none was written. Rejects if its file is damaged, or a newer release's. */
  read(): Promise<unknown>;
  /** Replaces whatever is there. Reads and writes take effect in the order of their calls. */
  write(value: unknown): Promise<void>;
}

/** Keeps a value that follows a renamed or moved folder, as its threads do. A copy starts without. */
export function scopedValue(options: {
  stateDirectory?: string | undefined;
  /** What the value applies to, such as a vault's path. */
  scope: string;
  name: string;
}): ScopedValue {
  const { stateDirectory = defaultStateDirectory(), scope, name } = options;
  const pathOf = ({ key }: Scope) =>
    join(stateDirectory, "values", `${nameFor(JSON.stringify([key, name]))}.json`);
  return {
    read: () =>
      inTurn(async () => {
        const found = await findScope(stateDirectory, scope);
        const file = await readStored(fileSchema, pathOf(found));
        if (file) await found.remember();
        return file?.value;
      }),
    write: (value) =>
      inTurn(async () => {
        const found = await findScope(stateDirectory, scope);
        await found.remember();
        const file = { version: 1, value };
        await writeStored(pathOf(found), file);
      }),
  };
}
