import * as z from "zod/mini";
import type { Disk } from "../disk/disk.ts";
import { damagedError, parseStored, serialize } from "./format.ts";

type Row = [table: string, key: string, value: unknown];

const ROWS_PER_LINE = 200;
const lineSchema = z.array(z.tuple([z.string(), z.string(), z.unknown()]));

/** A map whose changes the log saves, in the order in which they were made. */
export class Table<Value> {
  /** Counts changes, so that a view of the table can tell when it is stale. */
  revision = 0;
  readonly #rows = new Map<string, Value>();
  readonly #schema: z.ZodMiniType<Value>;
  readonly #record: (key: string, value: Value | null) => void;

  constructor(schema: z.ZodMiniType<Value>, record: (key: string, value: Value | null) => void) {
    this.#schema = schema;
    this.#record = record;
  }

  get rows(): ReadonlyMap<string, Value> {
    return this.#rows;
  }

  get(key: string): Value | undefined {
    return this.#rows.get(key);
  }

  set(key: string, value: Value): void {
    this.#rows.set(key, value);
    this.#record(key, value);
    this.revision++;
  }

  delete(key: string): void {
    if (!this.#rows.delete(key)) return;
    this.#record(key, null);
    this.revision++;
  }

  load(key: string, value: unknown): void {
    if (value === null) this.#rows.delete(key);
    else this.#rows.set(key, this.#schema.parse(value));
  }
}

/** Saves tables by appending what changed to one file. A crash keeps some prefix of the changes. */
export class Log {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #tables = new Map<string, Pick<Table<unknown>, "rows" | "load">>();
  #unsaved: Row[] = [];
  #savedRows = 0;
  /** True while the file is missing, or may end in half a line. */
  #mustRewrite = true;

  constructor(disk: Disk, path: string) {
    this.#disk = disk;
    this.#path = path;
  }

  table<Value>(name: string, schema: z.ZodMiniType<Value>): Table<Value> {
    const table = new Table(schema, (key, value) => this.#unsaved.push([name, key, value]));
    this.#tables.set(name, table);
    return table;
  }

  exists(): boolean {
    return this.#disk.lstat(this.#path) !== undefined;
  }

  /** False if there is no file. */
  async load(): Promise<boolean> {
    const file = await this.#disk.read(this.#path);
    if (!file) return false;
    const lines = linesOf(file.bytes);
    parseStored(lines.next().value ?? "", z.unknown(), this.#path);
    let tear: unknown;
    await this.#disk.pace.each(lines, (line) => {
      let json: unknown;
      try {
        json = JSON.parse(line);
      } catch (error) {
        tear = error;
        return;
      }
      // A crash can tear only the end.
      if (tear) throw damagedError(this.#path, tear);
      this.#loadLine(json);
    });
    this.#mustRewrite = tear !== undefined || file.bytes.at(-1) !== 10;
    return true;
  }

  /** Resolves once all changes so far would survive a power cut. One call at a time. */
  async commit(): Promise<void> {
    if (this.#unsaved.length === 0 && !this.#mustRewrite) return;
    const rows = this.#unsaved;
    const live = [...this.#tables.values()].reduce((sum, table) => sum + table.rows.size, 0);
    const rewrite = this.#mustRewrite || this.#savedRows > 3 * live + 5_000;
    this.#unsaved = [];
    this.#mustRewrite = true;
    if (rewrite) await this.#disk.replace(this.#path, this.#wholeFile());
    else await this.#disk.write(this.#path, toLines(rows), { flag: "append", durable: true });
    this.#savedRows = rewrite ? live : this.#savedRows + rows.length;
    this.#mustRewrite = false;
  }

  #loadLine(json: unknown): void {
    try {
      for (const [name, key, value] of lineSchema.parse(json)) {
        const table = this.#tables.get(name);
        if (!table) throw new RangeError(`There is no table ${name}.`);
        table.load(key, value);
        this.#savedRows++;
      }
    } catch (error) {
      throw damagedError(this.#path, error);
    }
  }

  *#wholeFile(): Generator<string> {
    yield serialize({});
    yield* toLines(this.#liveRows());
  }

  *#liveRows(): Generator<Row> {
    for (const [name, table] of this.#tables) {
      for (const [key, value] of table.rows) yield [name, key, value];
    }
  }
}

function* toLines(rows: Iterable<Row>): Generator<string> {
  let line: Row[] = [];
  for (const row of rows) {
    if (line.push(row) < ROWS_PER_LINE) continue;
    yield `${JSON.stringify(line)}\n`;
    line = [];
  }
  if (line.length > 0) yield `${JSON.stringify(line)}\n`;
}

function* linesOf(bytes: Buffer): Generator<string, undefined> {
  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf(10, start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.toString("utf8", start, end);
    start = end + 1;
  }
}
