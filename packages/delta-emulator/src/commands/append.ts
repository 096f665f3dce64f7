import { applyBatch } from "../append/apply-batch.ts";
import { allAtOnce, readLines } from "../append/read-lines.ts";
import type { Command } from "../cli/command.ts";
import { printLines, toLines } from "../cli/output.ts";
import { strike } from "../cli/strike.ts";
import { requireConnection, type Context } from "../computer/context.ts";
import { takeFault, type AppendFault } from "../computer/faults.ts";
import { requireSettled } from "../computer/slow-threads.ts";
import { CommandError, disconnected } from "../errors.ts";
import { appendLocally, staysLocal } from "../offline/local-append.ts";
import { isRejected, readPending, rejection } from "../offline/pending.ts";
import { uploadPending } from "../offline/upload.ts";
import { flushCheckouts } from "../sync/flush.ts";
import { changeThread, openThread } from "../thread/access.ts";
import { producerFrom, producerOptions, producerRequired } from "../thread/producer.ts";
import { isUploaded, type ThreadState } from "../thread/state.ts";

function requireAppendable(context: Context, state: ThreadState, acknowledge: string): void {
  const { appendBeforeUpload, localOnJoined } = context.settings;
  if (!state.upload) {
    throw new CommandError("not_shared", "share the thread, or create it with --organization");
  }
  if (isRejected(readPending(context, state.key))) throw CommandError.from(rejection);
  if (acknowledge === "server") {
    requireConnection(context);
    requireSettled(context, state.key, "thread append");
    uploadPending(context, state.key, { urgent: true });
    const pending = readPending(context, state.key);
    if (pending) throw pending.error ? CommandError.from(pending.error) : disconnected();
    if (appendBeforeUpload === "not_visible" && !isUploaded(state)) {
      throw new CommandError("not_visible", "the history is unavailable");
    }
  } else if (localOnJoined === "rejected" && state.home !== context.home) {
    throw new CommandError("invalid_invocation", "a joined thread needs --acknowledge server");
  }
}

const losesReceipts = (fault: AppendFault) => fault.loseReceipts ?? fault.when === "after";

function recordsBefore(fault: AppendFault | undefined): number {
  if (!fault) return Infinity;
  return fault.afterRecords ?? (losesReceipts(fault) ? Infinity : 0);
}

export const threadAppend: Command = {
  positionals: ["THREAD"],
  options: { ...producerOptions, "producer-name": "text", acknowledge: ["local", "server"] },
  required: producerRequired,
  async run(context, args) {
    const { settings } = context;
    const thread = openThread(context, args.get("THREAD"));
    const acknowledge = args.optional("acknowledge") ?? "server";
    requireAppendable(context, thread.state, acknowledge);
    const producerId = producerFrom(args);
    const producerName = args.optional("producer-name") ?? producerId.source;
    const fault = takeFault(context.home, "thread append");
    let withheld = "";

    const beforeIdle = (state: ThreadState) => flushCheckouts(context, state.worktrees);

    async function append(lines: Buffer[]): Promise<void> {
      const batch = { context, ledger: thread.ledger, producerId, producerName, lines, beforeIdle };
      const result =
        acknowledge === "local" && staysLocal(context, thread)
          ? appendLocally(thread, batch)
          : changeThread(context, thread, (state) => applyBatch(state, batch));
      const receipts = result.receipts.map((receipt) => ({
        operation: "appended",
        thread_id: thread.id,
        ...receipt,
        version: `emulator.${result.version}`,
      }));
      if (fault && (losesReceipts(fault) || fault.kind === "torn")) withheld += toLines(receipts);
      else await printLines(receipts, context);
      if (result.error) throw result.error;
    }

    const input = readLines(context.process.stdin());
    let allowed = recordsBefore(fault);
    for await (const arrived of settings.receipts === "streamed" ? input : allAtOnce(input)) {
      const lines = arrived.slice(0, allowed);
      if (lines.length > 0) await append(lines);
      allowed -= lines.length;
      if (allowed === 0) break;
    }
    return fault && strike(context, fault, withheld);
  },
};
