import type { Session } from "@delta-bridge/session";

/** What the share dialog is about: a chat, or a folder whose chat has yet to be started. */
export interface Subject {
  heading: string;
  title: string | undefined;
  /** The session to preview with. */
  session: Session;
  /** Where the agent works. */
  directory: string | undefined;
  /** Set if the dialog was opened for a folder, and not for a chat. */
  folder?: string;
  /** Gives the session to share with. It is called again after a share that failed. */
  start(): Promise<Session>;
  /** Called when the dialog has closed. */
  close?(): void;
}
