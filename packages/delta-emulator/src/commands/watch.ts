import type { Arguments } from "../cli/arguments.ts";
import type { Command } from "../cli/command.ts";
import { wakeUps } from "../cli/lifetime.ts";
import { printLines } from "../cli/output.ts";
import { requireConnection, requireSession } from "../computer/context.ts";
import { lastInterruption } from "../computer/faults.ts";
import { CommandError, UsageError } from "../errors.ts";
import { openThread } from "../thread/access.ts";
import { producerFrom, producerOptions } from "../thread/producer.ts";
import { createFeed } from "../watch/feed.ts";

function ownerPidFrom(args: Arguments): number | undefined {
  const text = args.optional("owner-pid");
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--owner-pid must be a process ID; got '${text}'`);
}

export const threadWatch: Command = {
  positionals: ["THREAD"],
  options: { ...producerOptions, participate: "text", "owner-pid": "text" },
  async run(initial, args) {
    const namesProducer = ["source", "external-id", "participate"].some((name) => args.has(name));
    const producer = namesProducer ? producerFrom(args) : undefined;
    const ownerPid = ownerPidFrom(args);
    const thread = openThread(initial, args.get("THREAD"));
    const nextFrames = createFeed(initial, thread, producer);
    const earlierInterruption = lastInterruption(initial.home)?.id;

    for await (const context of wakeUps(initial, [thread.ledger.directory], ownerPid)) {
      requireSession(context);
      requireConnection(context);
      const interruption = lastInterruption(context.home);
      if (interruption && interruption.id !== earlierInterruption) {
        throw CommandError.from(interruption.error);
      }
      await printLines(nextFrames(context), context.settings);
    }
    return undefined;
  },
};
