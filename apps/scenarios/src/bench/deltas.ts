import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { createAgent, openSession, type SessionOptions } from "@delta-bridge/session";
import { EVERYTHING } from "../everything.ts";

/** A `delta` executable, and what it needs in its environment. */
export interface Delta {
  path: string;
  env: Record<string, string>;
}

export const instantDelta: Delta = { path: join(import.meta.dirname, "instant-delta.sh"), env: {} };

export const emulatorIn = (directory: string) =>
  createEmulator({ directory: join(directory, randomUUID()) });

/** Resolves once the session's state passes a test. */
export const stateWhere = (
  session: Awaited<ReturnType<typeof openSession>>,
  passes: (state: typeof session.state) => boolean,
) =>
  new Promise<void>((resolve) => {
    const unsubscribe = session.subscribe((state) => {
      if (!passes(state)) return;
      unsubscribe();
      resolve();
    });
  });

/** A chat that is shared, delivered and watching its thread, as it is between two turns. */
export async function sharedChat(
  directory: string,
  options: { delta: DeltaCli } & Pick<SessionOptions, "clock">,
) {
  const agent = createAgent({ name: "Bench" });
  const stateDirectory = join(directory, randomUUID());
  const session = await openSession({
    ...options,
    agent,
    source: "bench",
    stateDirectory,
    privacy: EVERYTHING,
  });
  const { threadId, url } = await session.share({ visibility: "organization" });
  await session.flush();
  const close = async () => {
    await session.close();
  };
  return { agent, session, threadId, url: url ?? "", [Symbol.asyncDispose]: close };
}

/** The baseline of delivery: Node's own `spawn`, with the lines piped in and the receipts unread. */
export async function bareAppend({ path, env }: Delta, thread: string, lines: string[]) {
  const producer = ["--source", "bench", "--external-id", "bare", "--acknowledge", "local"];
  const child = spawn(path, ["--json", "thread", "append", thread, ...producer], {
    env: { ...process.env, ...env },
  });
  child.stdout.resume();
  child.stdin.end(`${lines.join("\n")}\n`);
  await once(child, "close");
  if (child.exitCode !== 0) throw new Error("The bare append failed");
}

/** A client that tells of each batch as it sends it, and again once Delta has answered. */
export function tapped(
  delta: DeltaCli,
  onBatch: (lines: readonly string[], answered: Promise<unknown>) => unknown,
): DeltaCli {
  return {
    ...delta,
    async append(thread, lines, options) {
      const answered = delta.append(thread, lines, options);
      await onBatch(lines, answered);
      return answered;
    },
  };
}

export const clientOf = ({ path, env }: Delta) => createDeltaCli({ path, env });
