import type { SharedThread } from "../state.ts";

/** What to give to `joinThread`, `followThread` or `openInDelta` for a chat's thread. */
export const referenceOf = ({ url, reference, id }: SharedThread): string => url ?? reference ?? id;
