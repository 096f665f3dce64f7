import { statSync } from "node:fs";

/** Tells a file from another that has taken its name. Undefined if nothing has the name. */
export const identityOf = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
