import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A name that no other process or call picks. */
export const uniqueName = (): string => `${process.pid}-${Math.random().toString(36).slice(2)}`;

export const readJson = (path: string): unknown => JSON.parse(readFileSync(path, "utf8"));

export const readJsonIfPresent = (path: string): unknown =>
  existsSync(path) ? readJson(path) : undefined;

/** Readers see the old content or the new, never a part. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${uniqueName()}.draft`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** The finished entries of a folder, sorted. A missing folder has none. */
export const listFolder = (path: string): string[] =>
  (existsSync(path) ? readdirSync(path) : []).filter((name) => !name.endsWith(".draft")).sort();
