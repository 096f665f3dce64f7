import { SessionError, type Session } from "@delta-bridge/session";
import { Failure } from "../output.ts";

export interface ConfirmationOptions {
  /** How long Delta may make no progress. */
  waitSeconds: number;
  /** Called when the wait begins. */
  onWaiting: (cause: string) => void;
  signal: AbortSignal;
}

const NOT_UPLOADED = "Delta has not uploaded the thread yet.";
const LONGEST_WAIT_SECONDS = 86_400;

export function readWaitSeconds(): number {
  const given = process.env.DELTA_BRIDGE_WAIT_SECONDS || "30";
  const seconds = Number(given);
  if (seconds >= 0 && seconds <= LONGEST_WAIT_SECONDS) return seconds;
  const cure = `Set it to a number from 0 to ${LONGEST_WAIT_SECONDS}, or unset it.`;
  throw new Failure(
    "invalid_setting",
    `The value of DELTA_BRIDGE_WAIT_SECONDS is "${given}"`,
    cure,
  );
}

/**
 * Resolves to the thread's link once Delta has confirmed every record and uploaded the thread.
 * The session would try for ever, but a command has to end.
 */
export async function awaitConfirmation(
  session: Session,
  { waitSeconds, onWaiting, signal }: ConfirmationOptions,
): Promise<string> {
  const link = Promise.withResolvers<string>();
  const failed = Promise.withResolvers<never>();
  let timer: NodeJS.Timeout | undefined;
  let fewestUnsent = Infinity;

  function giveUp(cause: string) {
    const cure =
      "Every record is kept. Check your connection, then run the same command again to finish.";
    failed.reject(new Failure("offline", `Gave up after ${waitSeconds} s. ${cause}`, cure));
  }

  function check() {
    const { state } = session;
    if (state.kind === "stalled") failed.reject(new SessionError(state.problem));
    if (!("upload" in state)) return;
    if (state.thread.url !== null) link.resolve(state.thread.url);
    if (state.unsent < fewestUnsent) {
      fewestUnsent = state.unsent;
      clearTimeout(timer);
      timer = undefined;
    }
    const awaitsUpload = state.unsent === 0 && state.thread.url === null;
    if (timer || !(state.kind === "offline" || awaitsUpload)) return;
    const cause = state.kind === "offline" ? state.problem.cause : NOT_UPLOADED;
    timer = setTimeout(giveUp, waitSeconds * 1000, cause);
    onWaiting(cause);
  }

  const onAbort = () => failed.reject(signal.reason);
  const unsubscribe = session.subscribe(check);
  signal.addEventListener("abort", onAbort);
  try {
    check();
    const confirmed = session.flush({ signal }).then(() => link.promise);
    return await Promise.race([confirmed, failed.promise]);
  } finally {
    signal.removeEventListener("abort", onAbort);
    unsubscribe();
    clearTimeout(timer);
  }
}
