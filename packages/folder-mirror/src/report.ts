import type { Halt, MirrorState, SavedStatus } from "./api.ts";
import type { Engine } from "./engine.ts";
import { listChanges } from "./pass/changes.ts";
import { byPath } from "./paths.ts";
import { writeStatus } from "./state/exchange.ts";

/** The state that the caller sees, and its copy for other processes. */
export class Report {
  state: MirrorState = { held: [], keptOut: [], halted: undefined, changes: [] };
  readonly #engine: Engine;
  readonly #stateDirectory: string;
  readonly #listeners = new Set<(state: MirrorState) => void>();
  #seen = { held: -1, choices: -1, changes: -1 };
  #written: SavedStatus | undefined;

  constructor(engine: Engine, stateDirectory: string, halted: Halt | undefined) {
    this.#engine = engine;
    this.#stateDirectory = stateDirectory;
    this.state = this.#current(halted);
  }

  subscribe(listener: (state: MirrorState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Never rejects. */
  async update(halted: Halt | undefined): Promise<void> {
    const next = this.#current(halted);
    await this.#write(next);
    if (isSameStatus(next, this.state) && next.changes === this.state.changes) return;
    this.state = next;
    for (const listener of [...this.#listeners]) {
      try {
        listener(next);
      } catch {
        // One listener's fault must not stop the others, or the mirror.
      }
    }
  }

  async #write(status: SavedStatus): Promise<void> {
    if (this.#written && isSameStatus(status, this.#written)) return;
    try {
      await writeStatus(this.#engine.disk, this.#stateDirectory, status);
      this.#written = status;
    } catch {
      // It is only a copy, and the next update tries again.
    }
  }

  /** Parts that have not changed keep their identity. */
  #current(halted: Halt | undefined): MirrorState {
    const { ledger, findings } = this.#engine;
    const { choices, changes } = ledger;
    const [was, seen] = [this.state, this.#seen];
    const now = {
      held: findings.heldRevision,
      choices: choices.revision,
      changes: changes.revision,
    };
    this.#seen = now;
    const listKeptOut = () => [...choices.rows].flatMap(([path, c]) => (c.keptOut ? [path] : []));
    return {
      held: now.held === seen.held ? was.held : [...findings.held.values()].flat().sort(byPath),
      keptOut: now.choices === seen.choices ? was.keptOut : listKeptOut().sort(),
      halted: JSON.stringify(halted) === JSON.stringify(was.halted) ? was.halted : halted,
      changes: now.changes === seen.changes ? was.changes : listChanges(ledger),
    };
  }
}

const isSameStatus = (a: SavedStatus, b: SavedStatus) =>
  a.held === b.held && a.keptOut === b.keptOut && a.halted === b.halted;
