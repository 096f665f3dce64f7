import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { renameSync, rmdirSync, rmSync, symlinkSync, writeFileSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { hasCode } from "../errors.ts";
import { uniqueName } from "../storage/files.ts";
import { gitFolderOf } from "../worktree/git.ts";
import { blobOf, type StoredFile } from "../worktree/store.ts";

/**
 * File times are coarse, so a file changed within this time could change again with the same time.
 */
const settleMs = 2000;

const statsOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

function kindOf(stats: Stats): StoredFile["kind"] {
  if (stats.isSymbolicLink()) return "link";
  return stats.mode & 0o100 ? "executable" : "file";
}

/**
 * The files of one checkout. Paths that lead outside it, through a link or into `.git` are refused.
 */
export class WorkingTree {
  readonly directory: string;
  readonly gitFolder: string;
  readonly #settled = new Map<string, { changedAt: number; file: StoredFile }>();

  constructor(directory: string) {
    this.directory = directory;
    this.gitFolder = gitFolderOf(directory);
  }

  /** Describes the file at a path, if there is one. */
  find(path: string): StoredFile | undefined {
    const known = this.#settled.get(path);
    return this.#withFile(path, (stats) =>
      known?.changedAt === stats.ctimeMs ? known.file : this.read(path)?.file,
    );
  }

  read(path: string): { file: StoredFile; content: Buffer } | undefined {
    return this.#withFile(path, (stats, fullPath) => {
      const hasSettled = Date.now() - stats.ctimeMs > settleMs;
      const content = stats.isFile() ? readFileSync(fullPath) : readlinkSync(fullPath, "buffer");
      const file = { path, kind: kindOf(stats), blob: blobOf(content) };
      if (hasSettled) this.#settled.set(path, { changedAt: stats.ctimeMs, file });
      return { file, content };
    });
  }

  /** Replaces a file in one step. False if something else is in its way. */
  write({ path, kind }: StoredFile, content: Buffer): boolean {
    const fullPath = this.#locate(path);
    if (fullPath === undefined || statsOf(fullPath)?.isDirectory()) return false;
    const draft = join(this.gitFolder, `${uniqueName()}.draft`);
    if (kind === "link") symlinkSync(content, draft);
    else writeFileSync(draft, content, { mode: kind === "executable" ? 0o777 : 0o666 });
    mkdirSync(dirname(fullPath), { recursive: true });
    renameSync(draft, fullPath);
    return true;
  }

  /** Deletes a file, and the folders that this leaves empty. */
  remove(path: string): void {
    this.#withFile(path, (_, fullPath) => {
      rmSync(fullPath);
      let folder = dirname(fullPath);
      for (
        ;
        folder !== this.directory && readdirSync(folder).length === 0;
        folder = dirname(folder)
      )
        rmdirSync(folder);
    });
  }

  #withFile<Result>(path: string, use: (stats: Stats, fullPath: string) => Result) {
    try {
      const fullPath = this.#locate(path);
      if (fullPath === undefined) return undefined;
      const stats = statsOf(fullPath);
      return stats?.isFile() || stats?.isSymbolicLink() ? use(stats, fullPath) : undefined;
    } catch (error) {
      // The user may have moved or deleted the file meanwhile.
      if (hasCode(error, "ENOENT", "ENOTDIR", "ENOTEMPTY")) return undefined;
      throw error;
    }
  }

  #locate(path: string): string | undefined {
    let fullPath = this.directory;
    for (const name of path.split("/")) {
      if (/^(|\.|\.\.|\.git)$/i.test(name)) return undefined;
      if (statsOf(fullPath)?.isDirectory() === false) return undefined;
      fullPath = join(fullPath, name);
    }
    return fullPath;
  }
}
