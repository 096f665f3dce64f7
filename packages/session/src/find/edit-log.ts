import { join } from "node:path";
import { NEUTRAL_ROOT, type Update } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { adding, readEdits, reviseEdits, type Revision } from "../device/edits.ts";
import { canonical } from "../files/disk.ts";
import { createQueue } from "../queue.ts";

/** One queue for the whole process, so that a rename is never saved before an earlier edit. */
const inOrder = createQueue();

/** The canonical form of a path: links are resolved, and Unicode is normalized. */
export const spelled = (path: string) => canonical(path).normalize();

/**
 * Opens the log of which thread changed which file. Revisions that arrive together are saved in one
 * write.
 */
export function openEditLog({ stateDirectory, scope, log }: Context) {
  let next: { revisions: Revision[]; saved: Promise<void> } | undefined;

  async function place() {
    const { key, directory } = await scope();
    return { key, directory: directory && spelled(directory) };
  }

  async function save(revisions: Revision[]) {
    next = undefined;
    try {
      await reviseEdits(stateDirectory, await place(), revisions);
    } catch (error) {
      log.error("edits", error);
    }
  }

  return {
    read: () => inOrder(async () => readEdits(stateDirectory, await place())),
    /** Never rejects. If saving fails, the error is logged and the revision is lost. */
    revise(revision: Revision): Promise<void> {
      const revisions: Revision[] = [];
      next ??= { revisions, saved: inOrder(() => save(revisions)) };
      next.revisions.push(revision);
      return next.saved;
    },
  };
}

/** The files that a record says were changed, relative to the thread's folder. */
function changedBy(update: Update): string[] {
  if (update.sessionUpdate !== "tool_call_update" || update.status !== "completed") return [];
  return (update.content ?? [])
    .flatMap((part) => (part.type === "diff" ? part.changes : []))
    .filter(({ path }) => path.startsWith(`${NEUTRAL_ROOT}/`))
    .map(({ path }) => path.slice(NEUTRAL_ROOT.length + 1));
}

/** Adds the files that a chat's records change to the edit log. */
export function trackEdits(context: Context) {
  const log = openEditLog(context);
  let saved = Promise.resolve();
  return {
    note: (updates: Update[]) => {
      const paths = updates.flatMap(changedBy);
      const folder = context.sharedFolder()?.directory ?? context.agent.directory;
      const { externalId, threadId } = context.binding() ?? {};
      if (paths.length === 0 || !folder || !externalId || !threadId) return;
      const facts = { externalId, threadId, atMs: context.clock.now() };
      const edits = paths.map((path) => ({ path: spelled(join(folder, path)), ...facts }));
      saved = log.revise(adding(edits));
    },
    settled: () => saved,
  };
}
