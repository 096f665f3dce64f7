import { RegExpParser } from "@eslint-community/regexpp";
import type { Range } from "../spans.ts";
import { automatonOf } from "./automaton.ts";
import { search } from "./search.ts";
import { requiredPart, worstSteps } from "./syntax.ts";

/** Gives the matches that `matchAll` would, in time proportional to the text's length. */
export type Finder = (text: string) => Range[];

/** Takes a pattern with the `g` flag. Throws `UnsupportedPattern` if it cannot be made quick. */
export function finderOf(pattern: RegExp): Finder {
  const { source, unicode } = pattern;
  const tree = new RegExpParser().parsePattern(source, 0, source.length, { unicode });

  // Words, lists of words and short repetitions are safe in JavaScript's engine, which is faster.
  const limit = 512 + 2 * source.length;
  if (worstSteps(tree, limit) <= limit) {
    return (text) =>
      Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({
        start: index,
        end: index + match.length,
      }));
  }

  const flags = pattern.flags.replace("g", "");
  const automaton = automatonOf(tree, flags);
  const required = new RegExp(requiredPart(tree.alternatives), flags);
  return (text) => (required.test(text) ? search(automaton, text, unicode) : []);
}
