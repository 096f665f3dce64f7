import { once } from "node:events";
import type { AcpSession } from "@delta-bridge/acp-adapter";
import {
  explain,
  type Session,
  type SessionOptions,
  type SessionState,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { note } from "../output.ts";
import { askAtPrompts } from "./approvals.ts";
import { reportFolder } from "./folder-news.ts";
import { newsOf, notRecorded, reportTakeovers, reportTroubles } from "./news.ts";

/** How long a share that is still connecting may delay the end of its session. */
const FINISH_MS = 30_000;

/** One ACP session's connection to Delta. */
export interface Link {
  agent: AcpSession;
  options: SessionOptions;
  /** Shows a message once, on stderr and in the client. */
  tell: (text: string) => void;
  /** The same, for why recording fails. The user also hears when it works again. */
  tellTrouble: (text: string) => void;
  /** Registers work that closing must wait for, because it has messages that are not yet saved. */
  pending?: Promise<unknown>;
}

/** Error messages quote names that teammates chose, which must not become links or images. */
const asMarkdown = (line: string) => line.replace(/[\\[\]<]/g, "\\$&");

/** Connects a session, reports on it, and closes it with the ACP session. No failure escapes. */
export function createLink(
  agent: AcpSession,
  device: Omit<SessionOptions, "agent">,
  connect: (link: Link) => Promise<Session | undefined>,
) {
  const told = new Set<string>();

  function say(text: string) {
    note(`delta-bridge: ${inertLine(text)}`);
    agent.tell(`**Delta:** ${asMarkdown(inertLine(text))}`);
  }

  function tell(text: string) {
    if (!told.has(text)) say(text);
    told.add(text);
  }

  const troubles = reportTroubles(say);
  const seeFolder = reportFolder(say);
  const seeTakeover = reportTakeovers(say);

  function report(state: SessionState) {
    newsOf(state).forEach(tell);
    troubles.see(state);
    if ("upload" in state) seeFolder(state.files);
    seeTakeover("takeover" in state ? state.takeover : null);
  }

  const options: SessionOptions = {
    ...device,
    agent,
    onWarning: ({ cause, cure }) => tell(`${cause} ${cure}`),
  };
  const link: Link = { agent, options, tell, tellTrouble: troubles.tell };
  const session = connect(link).catch((error: unknown) => {
    if (!agent.closed.aborted) tell(notRecorded(explain(error)));
    return undefined;
  });

  async function follow(session: Session | undefined) {
    if (!session) return 0;
    report(session.state);
    const unsubscribe = session.subscribe(report);
    const stopAsking = askAtPrompts(agent, session, tell);
    if (!agent.closed.aborted) await once(agent.closed, "abort");
    await Promise.race([link.pending, once(AbortSignal.timeout(FINISH_MS), "abort")]);
    unsubscribe();
    seeTakeover(null);
    stopAsking();
    return (await session.close()).unsent;
  }

  return {
    connected: session.then(() => undefined),
    /** Resolves once the session has closed, to the number of records that are left. */
    unsent: session.then(follow).catch((error: unknown) => (tell(explain(error).cause), 0)),
  };
}
