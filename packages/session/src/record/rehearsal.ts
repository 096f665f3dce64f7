import {
  recordSchema,
  type AgentEvent,
  type HistoryEntry,
  type SubagentHistory,
} from "@delta-bridge/acp-records";
import type { PreviewEntry, SharePreview } from "../api.ts";
import type { Context } from "../context.ts";
import { eventFault } from "../event-fault.ts";
import { openFeed } from "./feed.ts";
import { exportHistory, exportTitle } from "./history.ts";
import { createItemIds } from "./item-ids.ts";
import { createNumbering, type Numbering } from "./numbering.ts";
import { NO_PROGRESS } from "./progress.ts";
import { cleanName } from "./subagent-thread.ts";
import type { ThreadWriter } from "./thread-writer.ts";

/** Runs an export as `share` does, into a stand-in outbox that collects the records in memory. */
export async function rehearseExport(
  context: Context,
  root: ThreadWriter | undefined,
  signal: AbortSignal,
) {
  const { agent } = context;
  const entries: PreviewEntry[] = [];
  const counts = new Map<string, number>();

  function numberingFor(writer: ThreadWriter | undefined, subagents: string[]): Numbering {
    const outbox = {
      nextSequence: 1,
      isFull: false,
      append({ lines }: { lines: readonly string[] }) {
        for (const line of lines)
          entries.push({ update: recordSchema.parse(JSON.parse(line)).update, subagents });
        outbox.nextSequence += lines.length;
        return Promise.resolve();
      },
    };
    const onFindings = (kinds: string[]) =>
      kinds.forEach((kind) => counts.set(kind, (counts.get(kind) ?? 0) + 1));
    const progress = { ...(writer?.numbering.progress ?? NO_PROGRESS), turn: undefined };
    const subagentName = subagents.at(-1);
    const subagent = subagentName === undefined ? undefined : { subagentName };
    return createNumbering(context, { outbox, progress, subagent, onFindings });
  }

  function rehearse(
    past: AsyncIterable<HistoryEntry>,
    numbering: Numbering,
    writer: ThreadWriter | undefined,
    path: string[],
    ids = createItemIds(agent),
  ) {
    async function exportSubagent(subagent: SubagentHistory) {
      const name = await cleanName(context, subagent.name);
      const visit = (child?: ThreadWriter): Promise<number> => {
        const after = child?.numbering.progress.cursor;
        const childPath = [...path, name];
        return rehearse(
          subagent.history({ after, signal }),
          numberingFor(child, childPath),
          child,
          childPath,
        );
      };
      return writer ? writer.subagents.inspect(subagent, visit) : visit();
    }
    return exportHistory(past, { numbering, ids, exportSubagent, signal });
  }

  /** What the turn in progress has said, which follows the history. */
  const liveNumberings = new Map<string, Numbering>();
  async function rehearseLive(
    event: AgentEvent,
    numbering: Numbering,
    ids: string[],
    path: string[],
  ): Promise<unknown> {
    if (event.type !== "subagent") return numbering.write(() => [event]);
    const key = JSON.stringify([...ids, event.id]);
    const childPath = [...path, await cleanName(context, event.name)];
    const child = liveNumberings.get(key) ?? numberingFor(undefined, childPath);
    liveNumberings.set(key, child);
    return rehearseLive(event.event, child, [...ids, event.id], childPath);
  }

  const past = agent.history?.({ after: root?.numbering.progress.cursor, signal });
  const present: AgentEvent[] = [];
  const feed = openFeed(agent);
  feed.pipe((event) => {
    if (!eventFault(event)) present.push(event);
  });
  feed.close();

  const numbering = numberingFor(root, []);
  const ids = createItemIds(agent);
  if (past) await rehearse(past, numbering, root, [], ids);
  await exportTitle(numbering, agent.title);
  for (const event of present) await rehearseLive(ids(event), numbering, [], []);

  const masked: SharePreview["masked"] = [...counts].map(([kind, count]) => ({ kind, count }));
  return { entries, masked };
}
