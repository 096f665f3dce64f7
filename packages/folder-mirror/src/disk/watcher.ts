import { watch, type FSWatcher } from "node:fs";
import { sep } from "node:path";
import { isMissing } from "../errors.ts";
import { childOf, foldersAbove, isOffLimits } from "../paths.ts";
import type { FolderEntry } from "./entries.ts";
import type { FolderWatch } from "./tree.ts";

/** Elsewhere, Node's recursive watch takes a handle for each file, so we take one for each folder. */
const IS_RECURSIVE = process.platform === "darwin" || process.platform === "win32";

/** Reports changes under the folders that a scan meets. It may miss some. */
export class Watcher implements FolderWatch {
  /** Whether a folder could not be watched, as when the system's limit is reached. */
  hasGaps = false;
  readonly #watches = new Map<string, { identity: string | undefined; handle?: FSWatcher }>();
  readonly #report: (path: string | undefined) => void;
  #closed = false;

  /** `report` gets undefined if anything may have changed. */
  constructor(report: (path: string | undefined) => void) {
    this.#report = report;
  }

  cover({ path, absolute, identity }: FolderEntry): boolean {
    if (this.#closed || (IS_RECURSIVE && path !== "")) return false;
    if (this.#watches.get(path)?.identity === identity) return false;
    this.drop(path);
    try {
      const handle = watch(absolute, { recursive: IS_RECURSIVE }, (_, name) => {
        this.#heard(name === null ? undefined : childOf(path, name.replaceAll(sep, "/")));
      });
      handle.on("error", () => {
        this.drop(path);
        this.#heard(undefined);
      });
      this.#watches.set(path, { identity, handle });
    } catch (error) {
      if (isMissing(error)) return true;
      this.hasGaps = true;
      this.#watches.set(path, { identity });
    }
    return true;
  }

  drop(path: string): void {
    this.#watches.get(path)?.handle?.close();
    this.#watches.delete(path);
  }

  close(): void {
    this.#closed = true;
    for (const path of this.#watches.keys()) this.drop(path);
  }

  #heard(path: string | undefined): void {
    if (path !== undefined && [...foldersAbove(path), path].some(isOffLimits)) return;
    if (!this.#closed) this.#report(path);
  }
}
