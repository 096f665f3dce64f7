import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** One run of the executable. */
export interface Invocation {
  argv: string[];
  pid: number;
}

const pathIn = (home: string) => join(home, "invocations.jsonl");

export function logInvocation(home: string, invocation: Invocation): void {
  appendFileSync(pathIn(home), `${JSON.stringify(invocation)}\n`);
}

export function readInvocations(home: string): Invocation[] {
  if (!existsSync(pathIn(home))) return [];
  const wholeLines = readFileSync(pathIn(home), "utf8").split("\n").slice(0, -1);
  return wholeLines.map((line) => JSON.parse(line) as Invocation);
}
