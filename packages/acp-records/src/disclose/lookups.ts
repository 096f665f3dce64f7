import { neutralizer } from "./neutral-paths.ts";
import { privateMarks } from "./private-notes.ts";
import { linkFollower, privatePlaces, type PrivatePathOptions } from "./private-paths.ts";

/** What is at a path. `start` is a file's first characters, and `isWhole` says that they are all. */
export type DiskEntry = { kind: "file"; start: string; isWhole: boolean } | { kind: "folder" };

/** What only the disk can tell. Each path is absolute, with its links followed. */
export interface Disk {
  /** Resolves to undefined if nothing is there, or it cannot be read. */
  inspect(path: string): Promise<DiskEntry | undefined>;
  /** Whether the thread is syncing this file now. */
  isSynced(path: string): Promise<boolean>;
}

export interface LookupOptions extends PrivatePathOptions {
  privateProperties?: readonly string[] | undefined;
  disk?: Disk | undefined;
}

const maxPaths = 16_384;
// Each holds the start of a file, which may be tens of kilobytes.
const maxEntries = 512;

/**
 * Answers questions about paths for one set of settings. It works out each answer when it is first
 * needed and then keeps it, so make a new one to see what has changed on the disk.
 */
export class Lookups {
  readonly options: LookupOptions;
  readonly realPath: PrivatePathOptions["realPath"];
  readonly inspect: Disk["inspect"];
  #isPrivatePlace: ((absolutePath: string) => boolean) | undefined;
  #marks: ReturnType<typeof privateMarks> | undefined;
  #neutral: ((text: string) => string) | undefined;

  constructor(options: LookupOptions) {
    const { realPath, disk } = options;
    this.options = options;
    this.realPath = realPath && remembering(realPath, maxPaths);
    this.inspect = remembering(async (path) => disk?.inspect(path), maxEntries);
  }

  get marks() {
    return (this.#marks ??= privateMarks(this.options.privateProperties));
  }

  /** Whether this very path is private. Its links are not followed. */
  readonly isPrivatePlace = (absolutePath: string): boolean => {
    this.#isPrivatePlace ??= remembering(
      privatePlaces(this.options, linkFollower(this.realPath)),
      maxPaths,
    );
    return this.#isPrivatePlace(absolutePath);
  };

  /** Takes the user's absolute paths out of a text. */
  readonly neutral = (text: string): string => {
    if (!/[\\/]/.test(text)) return text;
    const { directory, folder = directory } = this.options;
    this.#neutral ??= neutralizer(
      folder === undefined ? [] : [folder, linkFollower(this.realPath)(folder)],
    );
    return this.#neutral(text);
  };
}

function remembering<Answer>(ask: (path: string) => Answer, limit: number) {
  const answers = new Map<string, Answer>();
  return (path: string): Answer => {
    const known = answers.get(path);
    if (known !== undefined) return known;
    if (answers.size >= limit) answers.clear();
    const answer = ask(path);
    answers.set(path, answer);
    return answer;
  };
}
