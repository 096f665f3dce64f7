import type { Stats } from "node:fs";
import { sep } from "node:path";
import { childOf, foldersAbove, isOffLimits, nameOf, parentOf, placeholderFor } from "../paths.ts";
import type { Disk } from "./disk.ts";
import { fileEntry, folderEntry, identityOf, isSame, isSettled, stampOf } from "./entries.ts";
import type { Entry, FileEntry, FolderEntry, Obstacle } from "./entries.ts";

/** Hears of each folder before it is listed, so that no change falls between a scan and a watch. */
export interface FolderWatch {
  /** True if the folder was not watched until now. */
  cover(folder: FolderEntry): boolean;
  drop(path: string): void;
}

export interface Scan {
  /** The files to compare. Folders are always compared, so new and missing files are found. */
  readonly files: "all" | ReadonlySet<string>;
  /** Receives each path that may have changed. */
  readonly touch: (path: string) => void;
  readonly watch?: FolderWatch | undefined;
}

/** What one root held at its last scan. */
export class Tree {
  readonly root: string;
  readonly #disk: Disk;
  readonly #skipFolder: (path: string) => boolean;
  readonly #top: FolderEntry;
  readonly #entries = new Map<string, Entry>();

  constructor(root: string, disk: Disk, skipFolder: (path: string) => boolean) {
    this.root = root;
    this.#disk = disk;
    this.#skipFolder = skipFolder;
    this.#top = folderEntry({ path: "", absolute: root });
  }

  entries = (): Iterable<Entry> => this.#entries.values();

  entry(path: string): Entry | undefined {
    return path === "" ? this.#top : this.#entries.get(path);
  }

  file(path: string): FileEntry | undefined {
    const entry = this.#entries.get(path);
    return entry?.kind === "file" ? entry : undefined;
  }

  /** The obstacle at `path` or above it. */
  obstacle(path: string): Obstacle | undefined {
    for (let at = path; at !== ""; at = parentOf(at)) {
      const entry = this.#entries.get(at);
      if (entry) return entry.kind === "file" || entry.kind === "folder" ? undefined : entry;
    }
    return undefined;
  }

  absolute(path: string): string {
    return this.root + sep + (sep === "/" ? path : path.replaceAll("/", sep));
  }

  /** Brings the tree up to date. False if the root has vanished. */
  async scan(scan: Scan): Promise<boolean> {
    const nowMs = Date.now();
    const stats = this.#disk.statDirectory(this.root);
    if (stats) await this.#scanFolder(this.#top, stats, nowMs, scan);
    return stats !== undefined;
  }

  /** Whether the root is still the directory that was scanned. */
  isRooted(): boolean {
    const stats = this.#disk.statDirectory(this.root);
    return stats !== undefined && identityOf(stats) === this.#top.identity;
  }

  /** Whether the disk, now, has no file of exactly this spelling and no placeholder for one. */
  lacks(path: string): boolean {
    const placeholder = childOf(parentOf(path), `.${nameOf(path)}.icloud`);
    if (this.#disk.lstat(this.absolute(placeholder))) return false;
    const stats = this.#disk.lstat(this.absolute(path));
    if (!stats || stats.isDirectory()) return true;
    const isListed = (at: string) =>
      this.#disk.list(this.absolute(parentOf(at))).includes(nameOf(at));
    return ![...foldersAbove(path), path].every(isListed);
  }

  /** Records a file that the mirror wrote, so that the next scan does not report it as changed. */
  add(file: FileEntry): void {
    let parent = this.#top;
    for (const path of foldersAbove(file.path)) {
      const known = this.#entries.get(path);
      const folder =
        known?.kind === "folder" ? known : folderEntry({ path, absolute: this.absolute(path) });
      if (folder !== known) this.#put(parent, folder);
      parent = folder;
    }
    this.#put(parent, file);
  }

  /** Records that the mirror removed a file, or an empty folder. */
  delete(path: string): void {
    const parent = this.entry(parentOf(path));
    if (parent?.kind === "folder") parent.children.delete(nameOf(path));
    this.#entries.delete(path);
  }

  async #scanFolder(folder: FolderEntry, stats: Stats, nowMs: number, outer: Scan): Promise<void> {
    const identity = identityOf(stats);
    const isAnother = identity !== folder.identity;
    folder.identity = identity;
    const wasUnwatched = outer.watch?.cover(folder) ?? false;
    const scan: Scan = isAnother || wasUnwatched ? { ...outer, files: "all" } : outer;

    const stamp = stampOf(stats);
    if (stamp === folder.listed) {
      await this.#scanChildren(folder, folder.children.keys(), scan);
      return;
    }
    folder.listed = undefined;
    await this.#scanChildren(folder, await this.#relist(folder, scan), scan);
    if (isSettled(stats, nowMs)) folder.listed = stamp;
  }

  /** Drops the children that have gone, and gives the names to look at. */
  async #relist(folder: FolderEntry, scan: Scan): Promise<Set<string>> {
    const { pace } = this.#disk;
    const names = new Set<string>();
    const placeholders = new Set<string>();
    await pace.each(this.#disk.list(folder.absolute), (name) => {
      const hidden = placeholderFor(name);
      if (hidden !== undefined) placeholders.add(hidden);
      else if (folder.children.has(name) || !isOffLimits(childOf(folder.path, name))) {
        names.add(name);
      }
    });
    await pace.each(folder.children, ([name, child]) => {
      const isThere =
        child.kind === "placeholder" ? placeholders.has(name) && !names.has(name) : names.has(name);
      if (!isThere) this.#forget(child, scan);
    });
    for (const name of placeholders) {
      if (!names.has(name)) this.#obstruct(folder, name, "placeholder", scan);
    }
    return names;
  }

  async #scanChildren(folder: FolderEntry, names: Iterable<string>, scan: Scan): Promise<void> {
    const { pace } = this.#disk;
    let nowMs = Date.now();
    let count = 0;
    for (const name of names) {
      if (count++ % 32 === 0 && pace.due) {
        await pace.rest();
        nowMs = Date.now();
      }
      const known = folder.children.get(name);
      if (known?.kind === "placeholder") continue;
      if (known?.kind === "file" && scan.files !== "all" && !scan.files.has(known.path)) continue;
      const place = known ?? this.#placeOf(folder, name);
      try {
        const stats = this.#disk.lstat(place.absolute);
        if (!stats) {
          if (known) this.#forget(known, scan);
          folder.listed = undefined;
        } else if (stats.isFile()) {
          if (known?.kind === "file" && known.settled && isSame(known, stats)) continue;
          this.#replace(folder, fileEntry(place, stats, isSettled(stats, nowMs)), scan);
        } else if (!stats.isDirectory()) this.#obstruct(folder, name, "link", scan);
        else if (this.#skipFolder(place.path)) this.#obstruct(folder, name, "skipped", scan);
        else {
          const child = known?.kind === "folder" ? known : folderEntry(place);
          if (child !== known) this.#replace(folder, child, scan);
          await this.#scanFolder(child, stats, nowMs, scan);
        }
      } catch {
        this.#obstruct(folder, name, "unreadable", scan);
      }
    }
  }

  #placeOf(parent: FolderEntry, name: string) {
    return { path: childOf(parent.path, name), absolute: parent.absolute + sep + name };
  }

  #obstruct(parent: FolderEntry, name: string, kind: Obstacle["kind"], scan: Scan): void {
    if (parent.children.get(name)?.kind === kind) return;
    this.#replace(parent, { kind, ...this.#placeOf(parent, name) }, scan);
  }

  /** Keeps the name's position among the children, since a scan may be iterating over them. */
  #replace(parent: FolderEntry, entry: Entry, scan: Scan): void {
    const known = this.#entries.get(entry.path);
    if (known?.kind === "folder") this.#empty(known, scan);
    this.#put(parent, entry);
    scan.touch(entry.path);
  }

  #put(parent: FolderEntry, entry: Entry): void {
    parent.children.set(nameOf(entry.path), entry);
    this.#entries.set(entry.path, entry);
  }

  #forget(entry: Entry, scan: Scan): void {
    if (entry.kind === "folder") this.#empty(entry, scan);
    this.delete(entry.path);
    scan.touch(entry.path);
  }

  #empty(folder: FolderEntry, scan: Scan): void {
    for (const child of folder.children.values()) this.#forget(child, scan);
    scan.watch?.drop(folder.path);
  }
}
