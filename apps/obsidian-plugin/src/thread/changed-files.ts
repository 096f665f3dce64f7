import type { ThreadView } from "@delta-bridge/delta-cli";
import { NEUTRAL_ROOT } from "@delta-bridge/session";

/** Both are remote text. Delta Bridge's paths start at the agent's folder; others' are absolute. */
export interface ChangedFile {
  path: string;
  operation: string;
}

const withoutRoot = (path: string) =>
  path.startsWith(`${NEUTRAL_ROOT}/`) ? path.slice(NEUTRAL_ROOT.length + 1) : path;

/** Each file that the thread's tool calls changed, once, in the order of its first change. */
export function changedFiles(view: Pick<ThreadView, "items">): ChangedFile[] {
  const operations = new Map<string, string>();
  for (const item of view.items()) {
    if (item.kind !== "tool_call" || item.content.status !== "completed") continue;
    for (const part of item.content.content ?? []) {
      if (part.type !== "diff") continue;
      for (const { path, operation } of part.changes) {
        const isStillNew = operations.get(path) === "add" && operation === "modify";
        if (!isStillNew) operations.set(path, operation);
      }
    }
  }
  return [...operations].map(([path, operation]) => ({ path: withoutRoot(path), operation }));
}
