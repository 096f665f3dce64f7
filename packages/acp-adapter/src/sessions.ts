import type { AcpProxyOptions } from "./api.ts";
import { ERRORS, stringOf, toLine, type Message, type Request } from "./messages.ts";
import type { Peers } from "./peers.ts";
import { Session } from "./session.ts";

type OnResponse = (response: Message) => void;

const REOPENING = ["session/load", "session/resume"];
export const OPENING = ["session/new", "session/fork", ...REOPENING];

/** The sessions of one connection, from the request that opens each to its close. */
export function createSessions(peers: Peers, options: AcpProxyOptions) {
  const { onSession, privateProperties, holdSessions = false, onError = () => undefined } = options;
  const sessions = new Set<Session>();
  const find = (id: unknown) => [...sessions].findLast(({ chatId }) => chatId && chatId === id);

  function close(session: Session, error?: string) {
    sessions.delete(session);
    session.close(error);
  }

  async function connect(session: Session) {
    try {
      await onSession(session);
    } catch (error) {
      onError(error);
    }
  }

  /** Passes the request on, with the session's folder as its `cwd`. */
  function forward(session: Session, request: Request, line: Buffer, then?: OnResponse) {
    const params = { ...request.params, cwd: session.directory };
    const isMoved = params.cwd !== stringOf(request.params?.cwd);
    peers.forward(request, isMoved ? toLine({ ...request, params }) : line, (response) => {
      session.chatId ??= stringOf(response.result?.sessionId);
      then?.(response);
    });
  }

  function start(session: Session, request: Request, line: Buffer, then?: OnResponse) {
    forward(session, request, line, (response) => {
      then?.(response);
      if (response.error || session.chatId === undefined) close(session);
    });
  }

  function startAfresh(session: Session, request: Request, line: Buffer) {
    return new Promise<Session>((resolve, reject) => {
      const fail = (why = "") => reject(new Error(`The agent opened no session. ${why}`.trim()));
      session.closed.throwIfAborted();
      session.closed.addEventListener("abort", () => fail());
      start(session, request, line, ({ error }) =>
        session.chatId === undefined ? fail(error?.message) : resolve(session),
      );
    });
  }

  async function hold(session: Session, request: Request, line: Buffer) {
    let started: Promise<Session> | undefined;
    if (request.method === "session/new") {
      session.startAfresh = ({ directory }) => {
        delete session.startAfresh;
        session.moveTo(directory);
        return (started = startAfresh(session, request, line));
      };
    }
    await connect(session);
    delete session.startAfresh;
    if (started) return;

    // An agent runs its folder's configuration as it opens a session, so the gate decides first.
    const decision = await session.prompts.decide({ takesContext: false, signal: session.closed });
    if (decision.kind === "release") {
      start(session, request, line);
    } else {
      peers.answer(request, { error: { code: ERRORS.internal, message: decision.message } });
      close(session);
    }
  }

  /** The client loads a session that is still open. */
  function reload(session: Session, request: Request, line: Buffer) {
    const cwd = stringOf(request.params?.cwd);
    if (!holdSessions && cwd !== undefined) session.moveTo(cwd);
    session.turns.onReplay();
    forward(session, request, line, () => session.turns.onReplayed());
  }

  function open(request: Request, line: Buffer) {
    const isNew = !REOPENING.includes(request.method ?? "");
    const chatId = isNew ? undefined : stringOf(request.params?.sessionId);
    const known = find(chatId);
    if (known) {
      reload(known, request, line);
      return;
    }

    const directory = stringOf(request.params?.cwd);
    const { privatePaths: privatePathsIn, fileRules: fileRulesIn } = options;
    const session = new Session(
      { chatId, directory, isNew, privatePathsIn, fileRulesIn, privateProperties },
      peers,
      onError,
    );
    sessions.add(session);
    if (holdSessions) {
      session.prompts.waitFor(hold(session, request, line));
      return;
    }
    // A client that knows the id need not wait for the answer before it prompts.
    if (!isNew) session.prompts.waitFor(connect(session));
    start(session, request, line, () => {
      if (isNew && session.chatId !== undefined) session.prompts.waitFor(connect(session));
    });
  }

  return { find, open, close, all: () => [...sessions] };
}
