import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { asError, damagedError } from "../errors.ts";
import { loadSqlite } from "./load.ts";

/** Wraps each operation: `open`, `close`, or a statement's SQL. */
export type Intercept = <Result>(operation: string, run: () => Result) => Result;

// SQLite's result codes. The statements are fixed, so a plain error means that a table has changed.
const result = { error: 1, readOnly: 8, corrupt: 11, full: 13, notADatabase: 26 };
const signsOfDamage = [result.error, result.corrupt, result.notADatabase];
const systemCodes = { [result.readOnly]: "EROFS", [result.full]: "ENOSPC" };

/** One connection. Its errors name the file, and have the codes that the file store's have. */
export class Database {
  readonly path: string;
  readonly #intercept: Intercept;
  readonly #connection: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, options: { readOnly: boolean; intercept: Intercept }) {
    const { DatabaseSync } = loadSqlite();
    const { readOnly, intercept } = options;
    this.path = path;
    this.#intercept = intercept;
    this.#connection = this.#attempt("open", () => new DatabaseSync(path, { readOnly }));
  }

  /** Runs statements that take no values. */
  exec(sql: string): void {
    this.#attempt(sql, () => this.#connection.exec(sql));
  }

  /** Runs one statement to its end, and gives its first row, if it has one. */
  query(sql: string, ...values: SQLInputValue[]): Record<string, unknown> | undefined {
    return this.#attempt(sql, () => {
      const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
      this.#statements.set(sql, statement);
      return statement.all(...values)[0];
    });
  }

  /** Rolls back a transaction that is still open. */
  close(): void {
    this.#attempt("close", () => this.#connection.close());
  }

  #attempt<Result>(operation: string, run: () => Result): Result {
    try {
      return this.#intercept(operation, run);
    } catch (cause) {
      const { message, errcode, code }: Error & { errcode?: number; code?: string } =
        asError(cause);
      // We never write a number that is too large to read back, so the file is damaged.
      if (code === "ERR_OUT_OF_RANGE") throw damagedError(this.path, `(${message})`, cause);
      if (errcode === undefined) throw cause;
      const primary = errcode & 0xff;
      if (signsOfDamage.includes(primary)) throw damagedError(this.path, `(${message})`, cause);
      const error = new Error(`${message}: ${this.path}`, { cause });
      throw Object.assign(error, { code: systemCodes[primary] ?? "EIO", path: this.path });
    }
  }
}
