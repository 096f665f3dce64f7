import type { Range } from "../spans.ts";
import { automatonOf } from "./automaton.ts";
import { search } from "./search.ts";
import { parsePattern, type Choices, type Part } from "./syntax.ts";

/** Gives the matches that `matchAll` would, in time proportional to the text's length. */
export type Finder = (text: string) => Range[];

/** Takes a pattern with the `g` flag. Throws `UnsupportedPattern` if it cannot be made quick. */
export function finderOf(pattern: RegExp): Finder {
  const choices = parsePattern(pattern);

  // Words, lists of words and short repetitions are safe in JavaScript's engine, which is faster.
  const limit = 512 + 2 * pattern.source.length;
  if (worstSteps({ kind: "group", choices }, limit, 0) <= limit) {
    return (text) =>
      Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({
        start: index,
        end: index + match.length,
      }));
  }

  const flags = pattern.flags.replace("g", "");
  const automaton = automatonOf(choices, flags);
  const required = new RegExp(requiredSource(choices), flags);
  return (text) => (required.test(text) ? search(automaton, text, pattern.unicode) : []);
}

/**
 * The most steps that JavaScript's own engine can take from one place in a text, when what follows
 * the part takes `after`. Counting stops once it is over `limit`.
 */
function worstSteps(part: Part, limit: number, after: number): number {
  if (after > limit) return after;
  if (part.kind === "repetition") {
    let steps = after;
    for (let count = part.max; count > 0 && steps <= limit; count--) {
      steps = 1 + worstSteps(part.part, limit, steps) + (count > part.min ? after : 0);
    }
    return steps;
  }
  if (!("choices" in part)) return 1 + after;
  const sum = (next: number) =>
    part.choices
      .map((parts) => parts.reduceRight((steps, each) => worstSteps(each, limit, steps), next))
      .reduce((total, steps) => total + steps);
  return part.kind === "look" ? sum(1) + after : sum(after);
}

/** A source without repetition that finds something in every match: `@corp` for `\w+@corp`. */
function requiredSource(choices: Choices): string {
  return choices.map(longestRequiredSource).join("|");
}

function longestRequiredSource(parts: Part[]): string {
  let longest = "";
  let run = "";
  for (const part of parts) {
    run = part.kind === "character" ? run + part.source : "";
    const source = part.kind === "group" ? requiredSource(part.choices) : run;
    if (source.length > longest.length) longest = source;
  }
  return longest;
}
