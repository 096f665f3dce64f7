import type * as Sqlite from "node:sqlite";
import { OutboxError } from "../errors.ts";

/** Gets `node:sqlite` when it is needed, since an import would fail wherever it is absent. */
export function loadSqlite(): typeof Sqlite {
  // Node 22 calls it experimental as it loads. Loading is synchronous, and warns of nothing else.
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is only put back
  const { emitWarning } = process;
  process.emitWarning = () => undefined;
  let cause: unknown;
  try {
    const sqlite = process.getBuiltinModule("node:sqlite") as typeof Sqlite | undefined;
    if (sqlite) return sqlite;
  } catch (error) {
    cause = error;
  } finally {
    process.emitWarning = emitWarning;
  }
  throw new OutboxError(
    `The SQLite store needs node:sqlite, which this runtime (Node ${process.versions.node}) lacks. Use Node 22.13 or later, or the file store.`,
    { code: "unsupported", cause },
  );
}
