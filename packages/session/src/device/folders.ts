import { join } from "node:path";
import * as z from "zod/mini";
import { createQueue } from "../queue.ts";
import { nameFor, readStored, stored, writeStored } from "./stored.ts";

const folderSchema = stored({
  directory: z.string(),
  /** Its worktree. Delta may not list the folder of one that was never mounted. */
  reference: z.optional(z.string()),
  /** The Git tree of its files when they were last known to be safe to mount over. */
  syncedTree: z.optional(z.string()),
  /** Flagged files that the user has chosen to share all the same. */
  allowed: z.optional(z.array(z.string())),
});

type Folder = z.infer<typeof folderSchema>;

/** What this device knows of a folder that one account has shared. */
export function folderRecord(stateDirectory: string, accountId: string, directory: string) {
  const name = nameFor(JSON.stringify([accountId, directory]));
  const path = join(stateDirectory, "folders", `${name}.json`);
  const inOrder = createQueue();
  const read = async (): Promise<Folder> =>
    (await readStored(folderSchema, path)) ?? { version: 1, directory };
  return {
    path,
    read,
    update: (changes: Partial<Folder>) =>
      inOrder(async () => writeStored(path, { ...(await read()), ...changes })),
  };
}
