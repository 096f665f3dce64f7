import type { Range } from "../spans.ts";
import type { Accepts, Automaton, Run, State } from "./automaton.ts";

/** A text as a pattern sees it: in code points with the `u` flag, otherwise in UTF-16 units. */
interface Characters {
  text: string;
  codes: Int32Array;
  /** Where each character starts in the text, and then the text's length. */
  offsets: Int32Array;
}

/** What one pass over a text knows at the place that it has reached. */
interface Cursor {
  place: number;
  /** How many characters the pass has read. The last of them is `code`. */
  count: number;
  code: number;
  /** For each state, where a match that is in that state here will end. */
  here: Int32Array;
  /** The same, one character further into the match. */
  further: Int32Array;
}

type Step = (cursor: Cursor) => number;

interface Cell {
  id: number;
  first: number;
  second: number;
  accepts: Accepts | undefined;
  step: Step | undefined;
}

const none = -1;

/** The matches that `matchAll` would give. */
export function search(automaton: Automaton, text: string, unicode: boolean): Range[] {
  const characters = charactersOf(text, unicode);
  const { codes, offsets } = characters;
  const ends = matchEnds(automaton, characters);
  const matches: Range[] = [];
  for (let place = 0; place <= codes.length;) {
    const end = ends[place] ?? none;
    if (end !== none) matches.push({ start: offsets[place] ?? 0, end: offsets[end] ?? 0 });
    place = Math.max(end, place + 1);
  }
  return matches;
}

/**
 * For each place in the text, where the match that starts there ends. The pass runs against the
 * direction of reading, so the outcome of each choice is known when the choice is met. Nothing is
 * tried twice, whereas searching anew after each match can take quadratic time in any engine.
 */
function matchEnds({ states, start, leftward }: Automaton, characters: Characters): Int32Array {
  const { codes } = characters;
  const cells = states.map(({ id, state }) => cellOf(id, state, characters));
  const row = () => new Int32Array(states.length).fill(none);
  const cursor: Cursor = { place: 0, count: 0, code: 0, here: row(), further: row() };
  const ends = new Int32Array(codes.length + 1);
  for (; cursor.count <= codes.length; cursor.count++) {
    const { count, further: here, here: further } = cursor;
    cursor.further = further;
    cursor.here = here;
    cursor.place = leftward ? count : codes.length - count;
    cursor.code = codes[leftward ? count - 1 : cursor.place] ?? 0;
    for (const { id, first, second, accepts, step } of cells) {
      if (step) {
        here[id] = step(cursor);
      } else if (accepts) {
        const end = further[first] ?? none;
        here[id] = end !== none && accepts(cursor.code) ? end : none;
      } else {
        const end = here[first] ?? none;
        here[id] = end === none ? (here[second] ?? none) : end;
      }
    }
    ends[cursor.place] = here[start] ?? none;
  }
  return ends;
}

/** One shape for all states, and no call for the two commonest kinds, make the pass far faster. */
function cellOf(id: number, state: State, characters: Characters): Cell {
  const cell: Cell = { id, first: 0, second: 0, accepts: undefined, step: undefined };
  if (state.kind === "one") return { ...cell, first: state.next, accepts: state.accepts };
  if (state.kind === "either") return { ...cell, first: state.first, second: state.second };
  return { ...cell, step: stepOf(state, characters) };
}

function stepOf(state: Exclude<State, { kind: "one" | "either" }>, characters: Characters): Step {
  switch (state.kind) {
    case "matched":
      return ({ place }) => place;
    case "failed":
      return () => none;
    case "run":
      return runStep(state);
    case "edge":
      return ({ here, place }) => {
        const end = here[state.next] ?? none;
        if (end === none) return none;
        state.test.lastIndex = characters.offsets[place] ?? 0;
        return state.test.test(characters.text) ? end : none;
      };
    case "look": {
      const ends = matchEnds(state.body, characters);
      return ({ here, place }) =>
        (ends[place] === none) === state.negate ? (here[state.next] ?? none) : none;
    }
  }
}

/** Keeps the places where the run could stop, farthest first, so that `.{0,5000}` costs what `.` does. */
function runStep({ accepts, min, max, greedy, next }: Run): Step {
  const stops: number[] = [];
  const ends: number[] = [];
  // The stops from `farthest` to just before `tooNear` give the run a permitted length.
  let farthest = 0;
  let tooNear = 0;
  let length = 0;
  return ({ further, code, count }) => {
    if (!accepts(code)) {
      length = farthest = tooNear = 0;
      return none;
    }
    const end = further[next] ?? none;
    if (end !== none) {
      stops[length] = count - 1;
      ends[length++] = end;
    }
    while (tooNear < length && count - (stops[tooNear] ?? 0) >= min) tooNear++;
    while (farthest < tooNear && count - (stops[farthest] ?? 0) > max) farthest++;
    return farthest < tooNear ? (ends[greedy ? farthest : tooNear - 1] ?? none) : none;
  };
}

function charactersOf(text: string, unicode: boolean): Characters {
  const codes = new Int32Array(text.length);
  const offsets = new Int32Array(text.length + 1);
  let count = 0;
  for (let offset = 0; offset < text.length; count++) {
    const code = unicode ? (text.codePointAt(offset) ?? 0) : text.charCodeAt(offset);
    codes[count] = code;
    offset += code > 0xffff ? 2 : 1;
    offsets[count + 1] = offset;
  }
  return { text, codes: codes.subarray(0, count), offsets };
}
