import type { Choices, Part, Repetition } from "./syntax.ts";

export type Accepts = (code: number) => boolean;

/** Reads one character from `min` to `max` times. `min` is at least 1. */
export interface Run {
  kind: "run";
  accepts: Accepts;
  min: number;
  max: number;
  greedy: boolean;
  next: number;
}

/** States name each other by their index. */
export type State =
  | Run
  | { kind: "one"; accepts: Accepts; next: number }
  | { kind: "either"; first: number; second: number }
  | { kind: "edge"; test: RegExp; next: number }
  | { kind: "look"; body: Automaton; negate: boolean; next: number }
  | { kind: "matched" | "failed" };

export interface Automaton {
  /** Each state comes after those that it reaches without reading a character. */
  states: { id: number; state: State }[];
  start: number;
  /** True for a lookbehind, which reads from right to left. */
  leftward: boolean;
}

/**
 * JavaScript rejects an optional round of a repetition that matched nothing. So the state that
 * comes next depends on whether the round has read a character yet.
 */
interface Next {
  read: number;
  unread: number;
}

/** Says why a valid pattern cannot be matched in linear time, in words that follow the pattern. */
export class UnsupportedPattern extends Error {}

const [matched, failed] = [0, 1];
/** The most work for one character of text. A plain character in the pattern costs 1. */
const maxCost = 2000;
const costs = { one: 1, either: 1, matched: 1, failed: 1, run: 8, edge: 12, look: 20 };
const always = (id: number): Next => ({ read: id, unread: id });

export function automatonOf(choices: Choices, flags: string): Automaton {
  return new Builder(flags, { left: maxCost }, false).build(choices);
}

/** Builds from the end of a pattern to its start, so each part is given what comes after it. */
class Builder {
  readonly #states: State[] = [{ kind: "matched" }, { kind: "failed" }];
  readonly #classes = new Map<string, Accepts>();
  readonly #flags: string;
  readonly #budget: { left: number };
  readonly #leftward: boolean;

  constructor(flags: string, budget: { left: number }, leftward: boolean) {
    this.#flags = flags;
    this.#budget = budget;
    this.#leftward = leftward;
  }

  build(choices: Choices): Automaton {
    const start = this.#choice(choices, always(matched)).unread;
    return { states: inOrder(this.#states), start, leftward: this.#leftward };
  }

  #choice(choices: Choices, next: Next): Next {
    return choices
      .map((parts) => (this.#leftward ? parts : parts.toReversed()))
      .map((parts) => parts.reduce((after, part) => this.#part(part, after), next))
      .reduceRight((second, first) => this.#either(first, second));
  }

  #part(part: Part, next: Next): Next {
    switch (part.kind) {
      case "character":
        return always(
          this.#add({ kind: "one", accepts: this.#accepts(part.source), next: next.read }),
        );
      case "group":
        return this.#choice(part.choices, next);
      case "edge": {
        const test = new RegExp(part.source, `${this.#flags}y`);
        return this.#before(next, (id) => ({ kind: "edge", test, next: id }));
      }
      case "look": {
        const body = new Builder(this.#flags, this.#budget, part.isBehind).build(part.choices);
        return this.#before(next, (id) => ({ kind: "look", body, negate: part.negate, next: id }));
      }
      case "repetition":
        return part.part.kind === "character"
          ? this.#run(part.part.source, part, next)
          : this.#repetition(part, next);
      case "reference":
        throw new UnsupportedPattern(
          `refers back to a group with ${part.source} and has a long repetition, which can be very ` +
            `slow to match. Write each case out, such as "[^"]*"|'[^']*' for (["']).*?\\1`,
        );
    }
  }

  #run(source: string, { min, max, greedy }: Repetition, next: Next): Next {
    if (max === 0) return next;
    const run = { accepts: this.#accepts(source), min: Math.max(min, 1), max, greedy };
    const id = this.#add({ kind: "run", ...run, next: next.read });
    return min > 0 ? always(id) : this.#optional(id, greedy, next);
  }

  #repetition({ part, min, max, greedy }: Repetition, next: Next): Next {
    const round = (read: number) => this.#part(part, { read, unread: failed }).unread;
    let entry = next;
    if (max === Infinity) {
      // The loop's state has to exist before the round that leads back to it.
      const loop = this.#add({ kind: "failed" });
      entry = this.#optional(round(loop), greedy, next);
      this.#states[loop] = { kind: "either", first: entry.read, second: failed };
    } else {
      for (let count = min; count < max; count++) {
        entry = this.#optional(round(entry.read), greedy, next);
      }
    }
    for (let count = 0; count < min; count++) {
      this.#spend(1);
      entry = this.#part(part, entry);
    }
    return entry;
  }

  #optional(id: number, greedy: boolean, next: Next): Next {
    return greedy ? this.#either(always(id), next) : this.#either(next, always(id));
  }

  #either(first: Next, second: Next): Next {
    const add = (key: keyof Next) =>
      this.#add({ kind: "either", first: first[key], second: second[key] });
    const isSame = first.read === first.unread && second.read === second.unread;
    return isSame ? always(add("read")) : { read: add("read"), unread: add("unread") };
  }

  #before({ read, unread }: Next, stateBefore: (id: number) => State): Next {
    const id = this.#add(stateBefore(read));
    return { read: id, unread: read === unread ? id : this.#add(stateBefore(unread)) };
  }

  #accepts(source: string): Accepts {
    const accepts = this.#classes.get(source) ?? acceptsOf(new RegExp(source, this.#flags));
    this.#classes.set(source, accepts);
    return accepts;
  }

  #add(state: State): number {
    this.#spend(costs[state.kind]);
    return this.#states.push(state) - 1;
  }

  #spend(cost: number): void {
    this.#budget.left -= cost;
    if (this.#budget.left >= 0) return;
    throw new UnsupportedPattern(
      "is too large to match quickly. Split it into several patterns, or repeat a group with + " +
        "instead of a large count",
    );
  }
}

/** JavaScript's engine judges each character, so classes and case folding mean what they do there. */
function acceptsOf(pattern: RegExp): Accepts {
  const test = (code: number) => pattern.test(String.fromCodePoint(code));
  // 0 is not yet known, 1 is accepted and -1 is not.
  const answers = new Int8Array(0x10000);
  return (code) => (code > 0xffff ? test(code) : (answers[code] ||= test(code) ? 1 : -1) > 0);
}

function inOrder(states: State[]): Automaton["states"] {
  const ordered = new Map<number, State>();
  const visit = (id: number) => {
    const state = states[id];
    if (!state || ordered.has(id)) return;
    if (state.kind === "either") [state.first, state.second].forEach(visit);
    if (state.kind === "edge" || state.kind === "look") visit(state.next);
    ordered.set(id, state);
  };
  for (const id of states.keys()) visit(id);
  return Array.from(ordered, ([id, state]) => ({ id, state }));
}
