import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** One run of a command. */
export interface Invocation {
  argv: string[];
  /** For a run inside another process, a number that no real process has. */
  pid: number;
}

// The log has its own folder, so that a new entry does not wake every watch and mount.
const pathIn = (home: string) => join(home, "journal", "invocations.jsonl");

export function logInvocation(home: string, invocation: Invocation): void {
  mkdirSync(dirname(pathIn(home)), { recursive: true });
  appendFileSync(pathIn(home), `${JSON.stringify(invocation)}\n`);
}

export function readInvocations(home: string): Invocation[] {
  if (!existsSync(pathIn(home))) return [];
  const wholeLines = readFileSync(pathIn(home), "utf8").split("\n").slice(0, -1);
  return wholeLines.map((line) => JSON.parse(line) as Invocation);
}
