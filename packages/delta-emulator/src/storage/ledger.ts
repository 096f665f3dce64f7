import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { readJson, uniqueName } from "./files.ts";

export interface Commit<State, Event> {
  /** The whole state after this commit. Keep it small: history belongs in the events. */
  state: State;
  events?: Event[];
}

/** The newest commit that this process has seen in each ledger. The next search starts there. */
const lastSeen = new Map<string, number>();
const MAX_REMEMBERED = 1000;

/**
 * State and history that many processes share without a lock.
 *
 * Commit N is the folder `N`, written aside and renamed into place. The rename fails if another
 * process got there first, and the loser decides again. A killed process leaves at most a draft
 * that nobody reads. The newest commit is found by bisection, so length costs next to nothing.
 */
export class Ledger<State, Event = never> {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  /** The number of the newest commit; 0 if there is none. */
  version(): number {
    const isMissing = (version: number) => !existsSync(this.#path(version));
    const seen = lastSeen.get(this.directory) ?? 0;
    // The folder may have been deleted or replaced since.
    const known = seen > 0 && isMissing(seen) ? 0 : seen;
    let limit = 1;
    while (!isMissing(known + limit)) limit *= 2;
    const version = known + firstWhere((ahead) => isMissing(known + ahead), limit) - 1;
    if (lastSeen.size >= MAX_REMEMBERED) lastSeen.clear();
    lastSeen.set(this.directory, version);
    return version;
  }

  read(): State | undefined {
    const version = this.version();
    return version === 0 ? undefined : this.stateAt(version);
  }

  stateAt(version: number): State {
    return readJson(`${this.#path(version)}${sep}state.json`) as State;
  }

  eventsAt(version: number): Event[] {
    return readJson(`${this.#path(version)}${sep}events.json`) as Event[];
  }

  /** The events of the commits after `since`, up to and including `until`. */
  *events(since = 0, until = this.version()): Generator<Event> {
    for (let version = since + 1; version <= until; version++) yield* this.eventsAt(version);
  }

  /** The first commit to meet a condition that holds now and, once met, stays met. */
  firstVersionWhere(condition: (state: State) => boolean): number {
    return firstWhere((version) => condition(this.stateAt(version)), this.version());
  }

  /** Commits what `decide` returns. It gets its own copy of the state and may run again. */
  commit<Result extends Commit<State, Event>>(
    decide: (state: State | undefined) => Result,
  ): Result & { version: number } {
    for (;;) {
      const base = this.version();
      const result = decide(base === 0 ? undefined : this.stateAt(base));
      if (this.#publish(base + 1, result)) return { ...result, version: base + 1 };
    }
  }

  #publish(version: number, { state, events = [] }: Commit<State, Event>): boolean {
    const draft = join(this.directory, `${uniqueName()}.draft`);
    mkdirSync(draft, { recursive: true });
    writeFileSync(join(draft, "state.json"), JSON.stringify(state));
    writeFileSync(join(draft, "events.json"), JSON.stringify(events));
    try {
      renameSync(draft, this.#path(version));
      return true;
    } catch (error) {
      rmSync(draft, { recursive: true });
      if (existsSync(this.#path(version))) return false;
      throw error;
    }
  }

  #path(version: number): string {
    // Not `join`, which would cost more than the look-up that follows.
    return `${this.directory}${sep}${version}`;
  }
}

/** The lowest number from 1 to `high` that passes. `high` itself must. */
function firstWhere(passes: (candidate: number) => boolean, high: number): number {
  let low = 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
