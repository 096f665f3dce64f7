import type { Duplex } from "node:stream";
import type { Agent, FileRules } from "@delta-bridge/acp-records";

/** A choice between two answers, which the client shows as a request for permission. */
export interface Question {
  title: string;
  /** Clients draw it as Markdown. */
  details: string;
  yes: string;
  no: string;
}

/** One ACP session as an `Agent`. Its `chatId` is the session's id. */
export interface AcpSession extends Agent {
  /** False for one that the client has loaded or resumed. */
  readonly isNew: boolean;
  /** Aborts when the client closes the session, the agent refuses to open it, or the agent ends. */
  readonly closed: AbortSignal;
  subscribe: NonNullable<Agent["subscribe"]>;
  /**
   * Shows Markdown in the client as a message of the agent, which neither the agent nor a listener
   * gets. It waits for the first prompt, and for the end of a message that is streaming.
   */
  tell(text: string): void;
  /** False unless the user says yes: also if the client cannot ask, or `signal` aborts. */
  ask(question: Question, signal: AbortSignal): Promise<boolean>;
  /** Opens a held session in `directory`, once the prompt gate has had its say. */
  moveTo(directory: string): void;
}

/** What `createAcpProxy` takes. */
export interface AcpProxyOptions {
  /** Gets each session that the client opens. Its first prompt waits until this has settled. */
  onSession: (session: AcpSession) => Promise<void> | void;
  /**
   * Calls `onSession` before the agent hears of the session, so that `startAfresh` or `moveTo` can
   * choose its folder. Without either, it opens as asked once `onSession` settles. Default: false.
   */
  holdSessions?: boolean;
  /** Gives the `privatePaths` of a session that works in this folder. */
  privatePaths?: (directory: string) => readonly string[];
  /** Gives the `fileRules` of a session that works in this folder. */
  fileRules?: (directory: string) => FileRules;
  /** The `privateProperties` of every session. */
  privateProperties?: readonly string[];
  /** Hears of a callback or a listener that has failed. The conversation goes on. */
  onError?: (error: unknown) => void;
}

/** The two directions of one connection. When `toClient` ends, every session is closed. */
export interface AcpProxy {
  /** Pipe what the client writes through this, into the agent's stdin. */
  toAgent: Duplex;
  /** Pipe the agent's stdout through this, to the client. */
  toClient: Duplex;
}
