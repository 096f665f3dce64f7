import type { Stdout } from "../host/probe.ts";
import { JsonLines } from "../text/json-lines.ts";
import { guarded, type OnError } from "./listeners.ts";

const HUGE_LINE_LENGTH = 1_000_000;

type Chunk = Uint8Array | string;

interface TapOptions {
  onLines: (lines: unknown[]) => void;
  /** Whether it is safe by now for BojuBot to read a line before we do. */
  mayLag: () => boolean;
  onError: OnError;
}

/**
 * Reads an agent's stdout just before BojuBot does. A huge line is read just after instead, so that
 * the window can draw between BojuBot's parsing of it and ours. Returns a function that stops it.
 */
export function tap(stdout: Stdout | undefined, { onLines, mayLag, onError }: TapOptions) {
  const lines = new JsonLines();
  const waiting: Chunk[] = [];
  const read = guarded((chunk: Chunk) => onLines(lines.push(chunk)), onError);
  const catchUp = () => waiting.splice(0).forEach((chunk) => read(chunk));

  function onData(chunk: Chunk) {
    const waits = waiting.length > 0 || (lines.unfinishedLength > HUGE_LINE_LENGTH && mayLag());
    if (!waits) read(chunk);
    else if (waiting.push(chunk) === 1) setTimeout(catchUp);
  }

  stdout?.prependListener("data", onData);
  return () => {
    stdout?.off("data", onData);
    catchUp();
    onLines(lines.end());
  };
}
