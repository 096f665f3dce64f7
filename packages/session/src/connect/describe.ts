import { sendsOf, type Privacy } from "@delta-bridge/acp-records";
import { folderOf, type Binding } from "../device/binding.ts";
import { isStopPending, wanted } from "../lifecycle.ts";
import { inForce } from "../privacy/choice.ts";
import { explain, type Problem } from "../problems.ts";
import type { SessionState, SharedThread } from "../state.ts";
import type { Connection } from "./connection.ts";

const INTERRUPTED: Problem = {
  code: "interrupted",
  cause: "Sharing this chat was interrupted.",
  cure: "Share it again to finish.",
};

const NOT_UPLOADED: Problem = {
  code: "not_uploaded",
  cause: "Delta has not uploaded the thread yet.",
  cure: "It is saved on this computer, and goes up by itself once Delta has a connection.",
};

export function sharedThread(binding: Binding, given: Privacy = {}): SharedThread | null {
  const { threadId, title, url, reference, visibility, invited, role } = binding;
  if (threadId === undefined) return null;
  return {
    id: threadId,
    title: title ?? null,
    url: url ?? null,
    ...(url === undefined && reference !== undefined && { reference }),
    visibility,
    invited,
    refused: binding.refused ?? [],
    pending: {
      stop: isStopPending(binding),
      organization: binding.isAudiencePending === true,
      invitations: binding.inviting ?? [],
    },
    role,
    ...(binding.isOwn && { isOwn: true }),
    directory: folderOf(binding) ?? null,
    sends: sendsOf(inForce(binding.privacy, given)),
  };
}

/** The state that the user sees for a connection. `shareFailure` is why the last share ended early. */
export function describe(
  connection: Connection,
  given: Privacy,
  shareFailure?: Problem,
): SessionState {
  const { binding, writer, files, upload, takeover, watcher, presence, wishes } = connection;
  const { mode, pausedBy } = binding.value;
  const thread = sharedThread(binding.value, given);

  if (mode === "off") {
    const unsent = wanted(binding.value).delivers ? writer.unsent : 0;
    const error = wishes.failure ?? wishes.outage;
    return {
      kind: "unshared",
      thread,
      files: files.state,
      unsent,
      ...(error ? { problem: explain(error) } : {}),
    };
  }
  if (mode === "sharing" || !thread) {
    return { kind: "unfinished", problem: shareFailure ?? INTERRUPTED };
  }
  const { unsent, stall } = writer;
  const facts = {
    thread,
    unsent,
    upload: upload.state,
    files: files.state,
    takeover: takeover.state,
    ...presence.company(),
  };
  if (mode === "paused") return { kind: "paused", problem: pausedBy ?? null, ...facts };

  if (connection.isMending()) return { kind: "live", ...facts };
  const failure = connection.failure();
  if (failure) return { kind: "stalled", problem: explain(failure), ...facts };
  const outage = stall?.error ?? watcher.outage ?? wishes.outage;
  if (outage) return { kind: "offline", problem: explain(outage), ...facts };
  return binding.value.isUploaded && !thread.pending.organization
    ? { kind: "live", ...facts }
    : { kind: "offline", problem: NOT_UPLOADED, ...facts };
}
