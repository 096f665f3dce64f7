/** The items of both lists, each once, in the order in which they first appear. */
export const union = <T>(one: readonly T[] = [], other: readonly T[] = []): T[] => [
  ...new Set([...one, ...other]),
];
