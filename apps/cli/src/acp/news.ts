import {
  canStartOver,
  type Problem,
  type SessionState,
  type Takeover,
} from "@delta-bridge/session";

// What to tell the user of an ACP client about a session's recording.

/** How long the notice of a takeover waits for a name. None comes for a Stop. */
const NAME_MS = 2000;

export const notRecorded = ({ cause, cure }: Problem): string =>
  `This session is not being recorded. ${cause} ${cure}`;

/** An open session waits for a lock by itself. */
function whyUnavailable(problem: Problem): string {
  return problem.code === "locked"
    ? `${problem.cause} This session connects by itself once the thread is free. Keep it open: unless sharing is paused or stopped, what is said meanwhile is sent then.`
    : notRecorded(problem);
}

/** The problem that stops delivery, if any. A first upload that is still in progress is not one. */
export function troubleOf(state: SessionState): string | undefined {
  if (state.kind === "unavailable") return whyUnavailable(state.problem);
  const problem = "upload" in state && "problem" in state ? state.problem : null;
  if (!problem || problem.code === "not_uploaded") return undefined;
  const isRetried = state.kind === "stalled" && !canStartOver(problem);
  const meanwhile = isRetried
    ? " What is said is kept on this computer, and each prompt tries again."
    : "";
  return `${problem.cause} ${problem.cure}${meanwhile}`;
}

export function newsOf(state: SessionState): string[] {
  if (!("upload" in state)) return [];
  const { thread } = state;
  return [
    state.kind === "paused"
      ? "Recording is paused."
      : thread.url && `This session is recorded in ${thread.url}`,
    thread.visibility === "unlisted" &&
      "Anyone who has the link and is signed in to Delta can open this thread.",
  ].filter((text) => typeof text === "string");
}

/** Reports each problem once, and when it is over. If it comes back, it is reported again. */
export function reportTroubles(say: (text: string) => void) {
  const told = new Set<string>();
  let unsentBefore = 0;
  let hasDelivered = false;

  function tell(text: string) {
    // The state may still show a problem for a moment after the last record was delivered.
    if (!told.has(text) || unsentBefore > 0) hasDelivered = false;
    if (!told.has(text)) say(text);
    told.add(text);
  }

  return {
    tell,
    see(state: SessionState) {
      const unsent = "upload" in state ? state.unsent : undefined;
      // A retry looks live until it fails again, so a problem is over only once Delta accepts a
      // record.
      if (unsent !== undefined && unsent < unsentBefore) hasDelivered = true;
      unsentBefore = unsent ?? 0;
      const trouble = troubleOf(state);
      if (trouble) tell(trouble);
      else if (told.size > 0 && hasDelivered && state.kind === "live" && unsent === 0) {
        told.clear();
        say("Recording works again.");
      }
    },
  };
}

/**
 * Tells each takeover. Delta says that a turn has ended before it says who has the next, and a
 * message in a client cannot be changed, so the notice waits for the name. A late name follows it.
 */
export function reportTakeovers(say: (text: string) => void): (takeover: Takeover | null) => void {
  let told: "nothing" | "end" | "name" = "nothing";
  let waiting: NodeJS.Timeout | undefined;

  function tell(by: string | null) {
    clearTimeout(waiting);
    waiting = undefined;
    told = by ? "name" : "end";
    say(by ? `${by} took over the thread.` : "This turn was ended from Delta.");
  }

  return (takeover) => {
    if (!takeover) {
      if (waiting) tell(null);
      told = "nothing";
    } else if (takeover.by && told !== "name") tell(takeover.by);
    else if (told === "nothing") waiting ??= setTimeout(tell, NAME_MS, null);
  };
}
