export type Environment = Record<string, string | undefined>;

export interface LaunchRequest {
  path: string;
  args: readonly string[];
  /** The whole environment. Nothing else is inherited. */
  env: Environment;
  /** Written to stdin, which is then closed. */
  input: string;
  /** How long the child has between SIGTERM and SIGKILL. */
  graceMs: number;
  /** Keeps the child away from our terminal, which an interactive shell would seize. */
  detached: boolean;
}

export interface Exit {
  /** Undefined if the child was killed or never started. */
  exitCode: number | undefined;
  killedBy: string | undefined;
  /** Why the child never started, such as "ENOENT". */
  spawnCode?: string;
  stderr: string;
}

export interface Launched {
  /** Stdout as text. Ends soon after the child does, even if a grandchild holds the pipe. */
  output: AsyncIterable<string>;
  /** Resolves once the child is gone. Never rejects. */
  exit: Promise<Exit>;
  /** Sends SIGTERM before returning. */
  stop: () => void;
}

/** The one function that starts a child. */
export type Launch = (request: LaunchRequest) => Launched;
