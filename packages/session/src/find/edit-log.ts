import { join } from "node:path";
import { NEUTRAL_ROOT, type Update } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { adding, readEdits, reviseEdits, type Revision } from "../device/edits.ts";
import { canonical } from "../files/disk.ts";
import { createQueue } from "../queue.ts";

/** One for the process, so that a rename never overtakes the edit before it. */
const inOrder = createQueue();

/** One spelling for a file, however it was reached and however its accents are encoded. */
export const spelled = (path: string) => canonical(path).normalize();

/** The saved edits, as one scope sees them. Revisions that come in a burst share a write. */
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
    /** A failure is logged, and costs nothing but the revision. */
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

/** Notes the files that a chat's records change. */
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
