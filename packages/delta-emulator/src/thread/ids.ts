import { createHash } from "node:crypto";

// A thread's canonical ID and share ID are two spellings of one key, so neither needs an index.

/** 24 hex digits that depend on nothing but the parts. */
export const keyOf = (...parts: (string | number)[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);

export const canonicalId = (key: string): string =>
  `ksQQ${Buffer.from(key, "hex").toString("base64url")}`;

export const shareId = (key: string): string => `thread_01${key}`;

export const shareUrl = (key: string): string => `https://delta.dev/join/${shareId(key)}`;

/** Reads a THREAD argument. A share ID that this service never gave out has no key. */
export function parseReference(text: string): { shared: boolean; key?: string } | undefined {
  if (/^ksQQ[\w-]{16}$/.test(text)) {
    return { shared: false, key: Buffer.from(text.slice(4), "base64url").toString("hex") };
  }
  const share = /^(?:https:\/\/delta\.dev\/join\/|delta:\/\/join\/)?(thread_\w+)$/.exec(text)?.[1];
  if (share === undefined) return undefined;
  return { shared: true, key: /^thread_01([0-9a-f]{24})$/.exec(share)?.[1] };
}
