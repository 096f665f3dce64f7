import { createHash } from "node:crypto";

export type Random = ReturnType<typeof createRandom>;

/** Choices that follow from a seed alone. */
export function createRandom(seed: number | string) {
  let draws = 0;
  const next = () =>
    createHash("sha256").update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    /** Both ends included. */
    between,
    chance: (probability: number) => next() < probability,
    pick: <const T>(choices: readonly T[]) => choices[between(0, choices.length - 1)] as T,
  };
}
