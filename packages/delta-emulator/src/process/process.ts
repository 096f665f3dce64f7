/** All that a command knows of the process that runs it, be it a real one or a simulated one. */
export interface Process {
  argv: string[];
  env: Record<string, string | undefined>;
  pid: number;
  /** As it was at the start. */
  parentPid: number;
  hasParent: () => boolean;
  /** Whether anyone still reads stdout. */
  hasReader: () => boolean;
  stdin: () => AsyncIterable<Buffer> | Iterable<Buffer>;
  write: (stream: "stdout" | "stderr", data: string | Uint8Array) => Promise<void>;
  /** Long enough for the reader to get two writes as two chunks. */
  pause: () => Promise<void>;
  /** Resolves after `event`, unless the process has been killed by then. */
  waitFor: (event: Promise<void>) => Promise<void>;
  /** From now on SIGTERM and SIGINT call this, and no longer end the process. */
  onStop: (listener: () => void) => void;
  /** Frees a timer or a watcher when the process ends, however it does. */
  onEnd: (release: () => void) => void;
  setExitCode: (code: number) => void;
  /** SIGKILL: nothing after this runs, not even a `finally`. */
  die: () => Promise<never>;
}

export const never = (): Promise<never> => new Promise(() => undefined);
