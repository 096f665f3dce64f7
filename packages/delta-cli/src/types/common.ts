/** A set of words that a newer Delta may extend. The known ones still autocomplete. */
export type OpenSet<Known extends string> = Known | (string & {});

/** An error inside an answer that is otherwise a success. */
export interface ReportedError {
  code: string;
  message: string;
  /** For logs only: its values change between releases. */
  reason?: string | null;
  /** Absent does not mean false: older builds omit it, and Delta retries uploads by itself. */
  retryable?: boolean;
  retry_after_ms?: number | null;
}

/** What became of one invited address. */
export type Invitation =
  | { status: "invited"; email: string }
  | { status: "failed"; email: string; reason?: string | null; message: string };
