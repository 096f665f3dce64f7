import type { AcpProxyOptions } from "./api.ts";
import { ERRORS, stringOf, toLine, type Message, type Request } from "./messages.ts";
import type { Peers } from "./peers.ts";
import { Session } from "./session.ts";

const REOPENING = ["session/load", "session/resume"];
export const OPENING = ["session/new", "session/fork", ...REOPENING];

/** The sessions of one connection, from the request that opens each to its close. */
export function createSessions(peers: Peers, options: AcpProxyOptions) {
  const { onSession, holdSessions = false, onError = () => undefined } = options;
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

  function forward(
    session: Session,
    request: Request,
    line: Buffer,
    then: (response: Message) => void,
  ) {
    const { params } = request;
    const { directory: cwd } = session;
    const isMoved = cwd !== stringOf(params?.cwd);
    peers.forward(
      request,
      isMoved ? toLine({ ...request, params: { ...params, cwd } }) : line,
      (response) => {
        session.chatId ??= stringOf(response.result?.sessionId);
        if (response.error || session.chatId === undefined) close(session);
        then(response);
      },
    );
  }

  /** An agent runs its folder's configuration as it opens a session, so the gate decides first. */
  async function openHeld(session: Session, request: Request, line: Buffer) {
    if (request.method === "session/new") {
      session.startAfresh = ({ directory }) =>
        new Promise((resolve, reject) => {
          isForwarded = true;
          delete session.startAfresh;
          session.moveTo(directory);
          const fail = (why = "It has ended.") =>
            reject(new Error(`The agent opened no session. ${why}`));
          if (session.closed.aborted) return fail();
          forward(session, request, line, ({ error }) =>
            error ? fail(error.message) : resolve(session),
          );
          session.closed.addEventListener("abort", () => queueMicrotask(fail));
        });
    }
    let isForwarded = false;
    await connect(session);
    delete session.startAfresh;
    if (isForwarded) return;

    const decision = await session.prompts.decide({ takesContext: false, signal: session.closed });
    if (decision.kind === "release") return forward(session, request, line, () => undefined);
    peers.answer(request, { error: { code: ERRORS.internal, message: decision.message } });
    close(session);
  }

  function open(request: Request, line: Buffer) {
    const isNew = !REOPENING.includes(request.method ?? "");
    const chatId = isNew ? undefined : stringOf(request.params?.sessionId);
    const known = find(chatId);
    if (known) {
      if (!holdSessions) known.directory = stringOf(request.params?.cwd);
      known.turns.onReplay();
      const cwd = known.directory;
      const moved = toLine({ ...request, params: { ...request.params, cwd } });
      return peers.forward(request, cwd === request.params?.cwd ? line : moved, () =>
        known.turns.onReplayed(),
      );
    }
    const directory = stringOf(request.params?.cwd);
    const session = new Session({ chatId, directory, isNew }, peers, onError);
    sessions.add(session);
    if (holdSessions) return session.prompts.waitFor(openHeld(session, request, line));
    // A client that knows the id need not wait for the answer before it prompts.
    if (!isNew) session.prompts.waitFor(connect(session));
    forward(session, request, line, () => {
      if (isNew && !session.closed.aborted) session.prompts.waitFor(connect(session));
    });
  }

  return { find, open, close, all: () => [...sessions] };
}
