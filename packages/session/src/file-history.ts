import { basename, dirname, join } from "node:path";
import type { DeviceOptions } from "./api.ts";
import { contextFor, describeThreads } from "./device-threads.ts";
import { forgetting, moving } from "./device/edits.ts";
import { toSessionError } from "./problems.ts";
import type { ChangingThread, FileMove } from "./find/api.ts";
import { openEditLog, spelled } from "./find/edit-log.ts";
import { referenceOf } from "./find/reference.ts";

/** Which threads changed which files, by this device's own records. It starts no process. */
export interface FileHistory {
  /** The threads in which an agent on this device changed the file, the latest first. */
  threadsThatChanged(path: string): Promise<ChangingThread[]>;
  /**
   * Records a rename or a deletion. A move of the whole `scope` need not be reported. Never
   * rejects.
   */
  moved(move: FileMove): Promise<void>;
}

/**
 * Normalizes the old path of a moved file. Only its folder is resolved: after a rename that changes
 * only case, a case-insensitive disk would resolve the old name to the new one.
 */
const formerly = (path: string) => join(spelled(dirname(path)), basename(path).normalize());

/** Opens this device's record of changed files, with the threads of every scope. Paths are absolute. */
export function fileHistory(options: DeviceOptions = {}): FileHistory {
  const log = openEditLog(contextFor(options));

  async function threadsThatChanged(path: string): Promise<ChangingThread[]> {
    const wanted = spelled(path);
    const edits = (await log.read()).filter((edit) => edit.path === wanted).reverse();
    const ids = new Set(edits.map(({ externalId }) => externalId));
    const chats = await describeThreads([...ids], options);
    return edits.map(({ externalId, threadId, atMs }) => {
      const chat = chats.find(({ id }) => id === externalId);
      // If the chat has started over since the edit, its thread is no longer this one.
      const thread = chat?.thread?.id === threadId ? chat.thread : undefined;
      return {
        threadId,
        reference: thread ? referenceOf(thread) : threadId,
        title: chat?.title ?? null,
        recordedAtMs: atMs,
      };
    });
  }

  return {
    threadsThatChanged: (path) =>
      threadsThatChanged(path).catch((error: unknown) => {
        throw toSessionError(error);
      }),
    async moved({ from, to }) {
      const old = formerly(from);
      await log.revise(to === undefined ? forgetting(old) : moving(old, spelled(to)));
    },
  };
}
