import { createHash } from "node:crypto";

// A thread's canonical ID and share ID are two encodings of one key, so no lookup table is needed.

/** A 24-digit hex hash of the parts. */
export const keyOf = (...parts: (string | number)[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);

export const canonicalId = (key: string): string =>
  `ksQQ${Buffer.from(key, "hex").toString("base64url")}`;

export const shareId = (key: string): string => `thread_01${key}`;

export const shareUrl = (key: string): string => `https://delta.dev/join/${shareId(key)}`;

export const childKey = (parentKey: string, step: string): string => keyOf(parentKey, step);

/** A child's reference: the top thread's share ID, and the path of steps down to the child. */
export const childReference = ({ rootKey, steps }: { rootKey: string; steps: string[] }): string =>
  `${shareId(rootKey)}#s=${steps.join("/")}`;

export const childUrl = (way: Parameters<typeof childReference>[0]): string =>
  `https://delta.dev/join/${childReference(way)}`;

const sharePattern =
  /^(?:https:\/\/delta\.dev\/join\/|delta:\/\/join\/)?(thread_\w+)(?:#s=([\w/]+))?$/;

/** Reads a THREAD argument. A share ID that this service never gave out has no key. */
export function parseReference(
  text: string,
): { form: "canonical" | "share" | "child"; key?: string } | undefined {
  if (/^ksQQ[\w-]{16}$/.test(text)) {
    return { form: "canonical", key: Buffer.from(text.slice(4), "base64url").toString("hex") };
  }
  const [, share, steps] = sharePattern.exec(text) ?? [];
  if (share === undefined) return undefined;
  const key = /^thread_01([0-9a-f]{24})$/.exec(share)?.[1];
  if (steps === undefined) return { form: "share", key };
  return { form: "child", key: key && steps.split("/").reduce(childKey, key) };
}
