import type { Binding } from "../device/binding.ts";
import { explain } from "../problems.ts";
import type { Problem, SessionState, SharedThread } from "../state.ts";
import type { Connection } from "./connection.ts";

const INTERRUPTED: Problem = {
  code: "interrupted",
  cause: "Sharing this chat was interrupted.",
  cure: "Share it again to finish.",
};

function threadOf({ threadId, url, visibility, invited, checkout }: Binding): SharedThread | null {
  if (threadId === undefined) return null;
  return {
    id: threadId,
    url: url ?? null,
    visibility,
    invited,
    directory: checkout?.directory ?? null,
  };
}

/** What a connection amounts to for the user. `shareFailure` is why the last share ended early. */
export function describe(connection: Connection, shareFailure?: Problem): SessionState {
  const { binding, outbox, files, upload } = connection;
  const { mode, pausedBy } = binding.value;
  const { unsent } = outbox;
  const stall = connection.stall();
  const thread = threadOf(binding.value);

  if (mode === "off") return { kind: "unshared", thread };
  if (mode === "sharing" || !thread)
    return { kind: "unfinished", problem: shareFailure ?? INTERRUPTED };
  if (mode === "paused") return { kind: "paused", thread, unsent, problem: pausedBy ?? null };

  const failure = stall?.retrying === false ? stall.error : (files.failure ?? upload.failure);
  if (failure) return { kind: "stalled", thread, unsent, problem: explain(failure) };
  if (stall) return { kind: "offline", thread, unsent, problem: explain(stall.error) };
  return { kind: "live", thread, unsent };
}
