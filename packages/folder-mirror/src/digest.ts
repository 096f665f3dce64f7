import { createHash } from "node:crypto";
import type { Pace } from "./pace.ts";

/** Stands for a file: the SHA-256 of its bytes, then `+x` if it is executable. */
export type Digest = string;

export const HASH_LENGTH = 43;
export const EMPTY_HASH = createHash("sha256").digest("base64url");
const CHUNK_BYTES = 1 << 20;

export const hashIn = (digest: Digest) => digest.slice(0, HASH_LENGTH);
export const isExecutable = (digest: Digest) => digest.endsWith("+x");
export const digestOf = (hash: string, executable: boolean): Digest =>
  executable ? `${hash}+x` : hash;

export async function hashOf(bytes: Uint8Array, pace: Pace): Promise<string> {
  const hash = createHash("sha256");
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    hash.update(bytes.subarray(start, start + CHUNK_BYTES));
    if (pace.due) await pace.rest();
  }
  return hash.digest("base64url");
}
