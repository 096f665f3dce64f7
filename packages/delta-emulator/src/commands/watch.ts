import type { Arguments } from "../cli/arguments.ts";
import type { Command } from "../cli/command.ts";
import { createLifetime } from "../cli/lifetime.ts";
import { printLines } from "../cli/output.ts";
import { requireConnection, requireSession } from "../computer/context.ts";
import { lastInterruption, snapshotCommand, takeFault } from "../computer/faults.ts";
import { requireSettled } from "../computer/slow-threads.ts";
import { CommandError, UsageError } from "../errors.ts";
import { openThread } from "../thread/access.ts";
import { producerFrom, producerOptions } from "../thread/producer.ts";
import { addWatch, removeWatches } from "../thread/watches.ts";
import { createFeed } from "../watch/feed.ts";
import type { Frame } from "../watch/frames.ts";

function ownerPidFrom(args: Arguments): number | undefined {
  const text = args.optional("owner-pid");
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--owner-pid must be a process ID; got '${text}'`);
}

/** Cuts a snapshot short: its `ready` frame, and by default half of the frames before `live`. */
function partOf(snapshot: Frame[], afterItems?: number): Frame[] {
  const items = snapshot.findIndex(({ type }) => type === "live") - 1;
  return snapshot.slice(0, 1 + Math.min(items, afterItems ?? Math.ceil(items / 2)));
}

export const threadWatch: Command = {
  positionals: ["THREAD"],
  options: { ...producerOptions, participate: "text", "owner-pid": "text" },
  async run(initial, args) {
    const namesProducer = ["source", "external-id", "participate"].some((name) => args.has(name));
    const producer = namesProducer ? producerFrom(args) : undefined;
    const lifetime = createLifetime(initial, ownerPidFrom(args));
    const thread = openThread(initial, args.get("THREAD"));
    requireConnection(initial);
    requireSettled(initial, thread.state.key, "thread watch");
    const nextFrames = createFeed(initial, thread, { producer, wakeOn: lifetime.wakeOn });
    const earlierInterruption = lastInterruption(initial.home)?.id;

    const drop = takeFault(initial.home, snapshotCommand);
    if (drop) {
      await printLines(partOf(nextFrames(initial), drop.afterItems), initial);
      throw CommandError.from(drop.error ?? { code: "watch_reset" });
    }

    if (producer) {
      addWatch(thread.ledger, thread.state, {
        pid: lifetime.pid,
        ownerPid: lifetime.ownerPid,
        user: initial.user,
        producer: producer.key,
        agent: args.optional("participate"),
        deathStatus: initial.settings.ownerDeathStatus,
      });
    }
    try {
      for await (const context of lifetime.wakeUps()) {
        requireSession(context);
        requireConnection(context);
        const interruption = lastInterruption(context.home);
        if (interruption && interruption.id !== earlierInterruption) {
          throw CommandError.from(interruption.error);
        }
        await printLines(nextFrames(context), context);
      }
    } finally {
      removeWatches(thread.ledger, ({ pid }) => pid === lifetime.pid, lifetime.hasOwner);
    }
    return undefined;
  },
};
