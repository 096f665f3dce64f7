import { deliverUnsent, listThreads, type DeviceThread } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { count, print, printJson, styled, type Text } from "./output.ts";
import { withProgress } from "./progress.ts";
import { readWaitSeconds } from "./share/confirmation.ts";
import { describeDelivery } from "./share/progress.ts";

const ROLES = { owner: "shared", member: "joined", follower: "followed" };

function standing({ thread, status, isOpen, unsent }: DeviceThread): string {
  const audience = thread?.role === "owner" && status !== "ended" ? thread.visibility : undefined;
  const backlog =
    unsent === null
      ? undefined
      : unsent === 0
        ? "nothing unsent"
        : `${count(unsent, "record")} unsent`;
  const words = [thread && ROLES[thread.role], audience, status !== "connected" && status, backlog];
  return [...words, isOpen && "open in another program"].filter(Boolean).join(", ");
}

function describe(entry: DeviceThread): Text[] {
  const { id, title, chatId, thread, problem } = entry;
  const details = [standing(entry), thread?.url, problem && `${problem.cause} ${problem.cure}`];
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
  const unsent = report(await listThreads({ ...(await openEnvironment(flags)), signal }), flags);
  if (unsent > 0 && !flags.json) print("", "Run `delta-bridge flush` to deliver what is unsent.");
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
