import {
  recordSchema,
  type AgentEvent,
  type HistoryEntry,
  type SubagentHistory,
} from "@delta-bridge/acp-records";
import type { PreviewEntry, SharePreview } from "../api.ts";
import type { Context } from "../context.ts";
import { eventFault } from "../event-fault.ts";
import { cleanName } from "./child.ts";
import { exportHistory, exportTitle } from "./export.ts";
import { openFeed } from "./feed.ts";
import { createJournal, type Journal } from "./journal.ts";
import { NO_PROGRESS } from "./progress.ts";
import type { Track } from "./track.ts";

/** Runs an export as `share` does, into an outbox that only takes notes. */
export async function rehearseExport(
  context: Context,
  root: Track | undefined,
  signal: AbortSignal,
) {
  const { agent } = context;
  const entries: PreviewEntry[] = [];
  const counts = new Map<string, number>();

  function journalFor(track: Track | undefined, subagents: string[]): Journal {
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
    const progress = { ...(track?.journal.progress ?? NO_PROGRESS), turn: undefined };
    const subagentName = subagents.at(-1);
    const subagent = subagentName === undefined ? undefined : { subagentName };
    return createJournal(context, { outbox, progress, subagent, onFindings });
  }

  function rehearse(
    past: AsyncIterable<HistoryEntry>,
    journal: Journal,
    track: Track | undefined,
    path: string[],
  ) {
    async function exportSubagent(subagent: SubagentHistory) {
      const name = await cleanName(context, subagent.name);
      const visit = (child?: Track): Promise<number> => {
        const after = child?.journal.progress.cursor;
        const childPath = [...path, name];
        return rehearse(
          subagent.history({ after, signal }),
          journalFor(child, childPath),
          child,
          childPath,
        );
      };
      return track ? track.children.inspect(subagent, visit) : visit();
    }
    return exportHistory(past, { journal, exportSubagent, signal });
  }

  /** What the turn in progress has said, which follows the history. */
  const liveJournals = new Map<string, Journal>();
  async function rehearseLive(
    event: AgentEvent,
    journal: Journal,
    ids: string[],
    path: string[],
  ): Promise<unknown> {
    if (event.type !== "subagent") return journal.write(() => [event]);
    const key = JSON.stringify([...ids, event.id]);
    const childPath = [...path, await cleanName(context, event.name)];
    const child = liveJournals.get(key) ?? journalFor(undefined, childPath);
    liveJournals.set(key, child);
    return rehearseLive(event.event, child, [...ids, event.id], childPath);
  }

  const past = agent.history?.({ after: root?.journal.progress.cursor, signal });
  const present: AgentEvent[] = [];
  const feed = openFeed(agent);
  feed.pipe((event) => {
    if (!eventFault(event)) present.push(event);
  });
  feed.close();

  const journal = journalFor(root, []);
  if (past) await rehearse(past, journal, root, []);
  await exportTitle(journal, agent.title);
  for (const event of present) await rehearseLive(event, journal, [], []);

  const masked: SharePreview["masked"] = [...counts].map(([kind, count]) => ({ kind, count }));
  return { entries, masked };
}
