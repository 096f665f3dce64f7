import type { Problem } from "../../problems.ts";

/** A file that a mount would upload, and that most people would not want it to. */
export interface FlaggedFile {
  /** From the top of the checkout, with forward slashes. */
  path: string;
  /** A few words for the user. Never the secret itself. */
  reason: string;
  /** Git uploads a tracked file even if it is ignored, so it cannot be excluded. */
  isTracked: boolean;
}

/** What mounting a folder would do, according to Git itself. */
export type Preflight =
  | { kind: "unavailable"; problem: Problem }
  | {
      kind: "ready";
      directory: string;
      files: { path: string; bytes: number }[];
      bytes: number;
      flagged: FlaggedFile[];
      warnings: Problem[];
    };
