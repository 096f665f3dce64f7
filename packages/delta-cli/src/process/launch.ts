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
  /** Detaches the child from our terminal, which an interactive shell would otherwise take over. */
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

/** Whether a child had no chance to finish its work. No Windows program can handle SIGTERM. */
export const wasKilled = ({ killedBy }: Exit, platform = process.platform): boolean =>
  killedBy !== undefined && (killedBy !== "SIGTERM" || platform === "win32");

export interface Launched {
  /** Stdout as text. Ends soon after the child does, even if a grandchild holds the pipe. */
  output: AsyncIterable<string>;
  /** Resolves once the child is gone. Never rejects. */
  exit: Promise<Exit>;
  /** Sends SIGTERM before returning. On Windows, that kills the child at once. */
  stop: () => void;
}

/** The one function that starts a child. */
export type Launch = (request: LaunchRequest) => Launched;
