import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import { canonical } from "../files/disk.ts";
import { refusal } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { acquireLock } from "./lock.ts";
import { listDirectory, readStored, stored, writeStored } from "./stored.ts";

const texts = z.array(z.string());

const rulesSchema = z.object({
  /** Private paths, each list with the places that it was relative to when it was given. */
  places: z.array(
    z.object({
      ...{ folder: z.string(), directory: z.string(), root: z.optional(z.string()) },
      ...{ privatePaths: texts, hostPaths: texts },
    }),
  ),
  ...{ patterns: texts, privateProperties: texts, hostCode: texts },
});

/** An owner's staging checkout. Another repository or account makes another. */
const copySchema = z.object({
  id: z.uuid(),
  /** Teammates see a worktree under its checkout's name. */
  name: z.string(),
  accountId: z.string(),
  kind: z.enum(["own", "address", "none"]),
  url: z.string(),
  commit: z.string(),
  submodules: texts,
  /** Its worktree. Delta may not list one that was never mounted. */
  reference: z.optional(z.string()),
});

const folderSchema = stored({
  id: z.uuid(),
  role: z.enum(["owner", "member"]),
  directory: z.string(),
  /**
   * Identifies the folder on disk. It survives a rename, and differs for a new folder at the same
   * path.
   */
  identity: z.optional(z.string()),
  /** The scope that contains it, and its path relative to that. */
  scope: z.optional(z.object({ key: z.string(), way: z.string() })),
  /** The bindings that have or had it, and who could open their threads. */
  chats: texts,
  people: texts,
  rules: rulesSchema,
  excluded: texts,
  /**
   * Paths that were left out by default until the user accepted a teammate's change, such as to a
   * `.gitignore`.
   */
  stayedBefore: texts,
  /** The user's own `.gitignore` files, by path, from before a teammate's were let in. */
  ownIgnores: z.optional(z.record(z.string(), z.string())),
  /** What the user has allowed to leave: outgoing files, and files in the pushed history. */
  released: z.array(z.object({ path: z.string(), ticket: z.string() })),
  allowedInHistory: texts,
  /** The addresses that were set up for it, which no other folder may use. */
  addresses: texts,
  /** Where the user's checkout stood when they last agreed to sync it. */
  head: z.optional(z.string()),
  copy: z.optional(copySchema),
  /** What a joiner mounts, and where Delta last put it. */
  joined: z.optional(
    z.object({
      ...{ thread: z.string(), owner: z.string() },
      ...{ worktree: z.optional(z.string()), checkout: z.optional(z.string()) },
    }),
  ),
  /**
   * Once this is set, a missing mirror state means that the state was lost, not that the mirror is
   * new.
   */
  hasSynced: z.optional(z.boolean()),
});

/** What this device knows of a folder that it has shared or joined. */
export type Folder = z.infer<typeof folderSchema>;
export type FolderRules = Folder["rules"];
export type StagingCopy = z.infer<typeof copySchema>;

export const newFolder = (role: Folder["role"], directory: string): Folder => ({
  ...{ version: 1, id: randomUUID(), role, directory, chats: [], people: [], addresses: [] },
  rules: { places: [], patterns: [], privateProperties: [], hostCode: [] },
  ...{ excluded: [], stayedBefore: [], released: [], allowedInHistory: [] },
});

const inOrder = createQueue();

/** This device's folders: `mirrors/<id>/`. Any process may change a record, one at a time. */
export function createFolders(stateDirectory: string) {
  // Delta reports a checkout by its real path.
  const root = join(canonical(stateDirectory), "mirrors");
  const fileOf = (id: string) => join(root, id, "folder.json");
  const find = (id: string) => readStored(folderSchema, fileOf(id));
  const ids = async () =>
    (await listDirectory(root)).filter((id) => z.uuid().safeParse(id).success);

  async function read(id: string): Promise<Folder> {
    const folder = await find(id);
    if (folder) return folder;
    const cause = `What this device knew of the shared folder, in ${join(root, id)}, is gone.`;
    throw refusal("folder_state_lost", cause, "Your files are safe. Share them, or join, again.");
  }

  const locked = <T>(work: () => Promise<T>) =>
    inOrder(async () => {
      const unlock = await acquireLock(join(root, "lock"), new AbortController().signal);
      return work().finally(unlock);
    });

  async function save(folder: Folder) {
    await writeStored(fileOf(folder.id), folder);
    return folder;
  }

  return {
    ids,
    read,
    /** All readable records. An unreadable one is reported when its folder is used. */
    async all(): Promise<Folder[]> {
      const found = await Promise.all((await ids()).map((id) => find(id).catch(() => undefined)));
      return found.filter((folder) => folder !== undefined);
    },
    /** Saves what `choose` gives, with no other writer in between. */
    put: (choose: () => Promise<Folder>) => locked(async () => save(await choose())),
    /** Resolves to the folder afterwards. It costs one read if nothing changes. */
    async update(id: string, changesTo: (folder: Folder) => Partial<Folder>): Promise<Folder> {
      const before = await inOrder(() => read(id));
      if (isDeepStrictEqual({ ...before, ...changesTo(before) }, before)) return before;
      return locked(async () => {
        const latest = await read(id);
        return save({ ...latest, ...changesTo(latest) });
      });
    },
    /** Where the parts of a folder's state are. */
    placesOf({ id, copy }: { id: string; copy?: { id: string; name: string } | undefined }) {
      const directory = join(root, id);
      const ofCopy = join(directory, copy?.id ?? "joined");
      return {
        ...{ directory, ofCopy, lock: join(directory, "lock") },
        ...{ versions: join(directory, "versions"), remote: join(directory, "remote.git") },
        ...{ mirror: join(ofCopy, "mirror"), checkout: join(ofCopy, "checkout", copy?.name ?? "") },
        firstTree: join(ofCopy, "first-tree"),
      };
    },
  };
}

export type Folders = ReturnType<typeof createFolders>;
