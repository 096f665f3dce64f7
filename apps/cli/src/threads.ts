import {
  deliverUnsent,
  listThreads,
  type DeviceThread,
  type SharedThread,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { count, print, printJson, styled, type Text } from "./output.ts";
import { withProgress } from "./progress.ts";
import { readWaitSeconds } from "./share/confirmation.ts";
import { describeDelivery } from "./share/progress.ts";

const ROLES = { owner: "shared", member: "joined", follower: "followed" };

const AUDIENCES = {
  private: "private",
  organization: "organization",
  unlisted: "anyone with the link",
};

/** What the user has asked for, and Delta has not confirmed. */
function pendingOf(thread: SharedThread | null): string[] {
  if (!thread) return [];
  const { stop, organization, invitations } = thread.pending;
  return [
    ...(stop ? ["stop sharing"] : []),
    ...(organization ? ["let the organization in"] : []),
    ...invitations.map((email) => `invite ${email}`),
  ];
}

function audienceOf({ thread, status }: DeviceThread): string | undefined {
  if (thread?.role !== "owner") return undefined;
  if (thread.pending.organization) return `${AUDIENCES[thread.visibility]} (pending)`;
  // A thread that is no longer recorded can still be open to others.
  if (status === "ended" && thread.visibility === "private") return undefined;
  return AUDIENCES[thread.visibility];
}

function standing(entry: DeviceThread): string {
  const { thread, status, isOpen, unsent } = entry;
  const stage = status === "ended" && thread?.pending.stop ? "stopped here" : status;
  const backlog =
    unsent === null
      ? undefined
      : unsent === 0
        ? "nothing unsent"
        : `${count(unsent, "record")} unsent`;
  const words = [
    thread && ROLES[thread.role],
    audienceOf(entry),
    stage !== "connected" && stage,
    backlog,
  ];
  return [...words, isOpen && "open in another program"].filter(Boolean).join(", ");
}

function describe(entry: DeviceThread): Text[] {
  const { id, title, chatId, thread, problem } = entry;
  const pending = pendingOf(thread);
  const details = [
    standing(entry),
    thread?.url,
    pending.length > 0 && `Pending in Delta: ${pending.join(", ")}.`,
    ...(thread?.refused ?? []).map(({ email, message }) => `Could not invite ${email}: ${message}`),
    problem && `${problem.cause} ${problem.cure}`,
  ];
  return [
    styled("bold", inertLine(title ?? chatId ?? id)),
    ...details.flatMap((line) => (line ? `  ${inertLine(line)}` : [])),
  ];
}

function report(threads: DeviceThread[], { json }: CommonOptions) {
  const unsent = threads.reduce((sum, thread) => sum + (thread.unsent ?? 0), 0);
  if (json) printJson({ threads, unsent });
  else if (threads.length === 0) print("This device has no threads.");
  else print(...threads.flatMap((thread) => ["", ...describe(thread)]).slice(1));
  return unsent;
}

export async function status(flags: CommonOptions, signal: AbortSignal): Promise<void> {
  const threads = await listThreads({ ...(await openEnvironment(flags)), signal });
  const unsent = report(threads, flags);
  if (flags.json) return;
  if (threads.some(({ thread, isOpen }) => !isOpen && pendingOf(thread).length > 0))
    print("", "Run `delta-bridge flush` to finish what is pending or unsent.");
  else if (unsent > 0) print("", "Run `delta-bridge flush` to deliver what is unsent.");
}

export async function flush(flags: CommonOptions, signal: AbortSignal): Promise<void> {
  const waitMs = readWaitSeconds() * 1000;
  let progress: string | undefined;
  const onProgress = (unsent: number) => (progress = describeDelivery(unsent));
  const delivery = deliverUnsent({ ...(await openEnvironment(flags)), waitMs, signal, onProgress });
  const threads = await withProgress(() => progress, delivery);
  signal.throwIfAborted();
  report(threads, flags);
  if (threads.some(({ problem }) => problem)) process.exitCode = 1;
}
