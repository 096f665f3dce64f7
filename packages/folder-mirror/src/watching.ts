import { clearTimeout, setTimeout } from "node:timers";
import type { Side } from "./api.ts";
import { folderEntry } from "./disk/entries.ts";
import { Watcher } from "./disk/watcher.ts";

/** Long enough for the events of one save to arrive together. */
const GATHER_MS = 5;
/** The poll while events cannot be relied on, or something is waiting to be tried again. */
const SHORT_POLL_MS = 3_000;

export interface WatchingOptions {
  readonly inbox: string;
  readonly pollMs: number;
  /** Runs a pass, which must `take` the hints. Resolves to whether to look again soon. */
  readonly pass: () => Promise<boolean>;
}

/** Decides when a watching mirror runs a pass, and which files it compares. */
export class Watching {
  readonly watches: Record<Side, Watcher>;
  readonly #inbox = new Watcher(() => this.wake());
  readonly #options: WatchingOptions;
  #hints: Set<string> | "all" = "all";
  #timer: NodeJS.Timeout | undefined;
  #phase: "idle" | "due" | "running" | "running and due" | "stopped" = "idle";
  #lastFullMs = 0;

  constructor(options: WatchingOptions) {
    this.#options = options;
    const heard = (path: string | undefined) => {
      if (path === undefined) this.#hints = "all";
      else if (this.#hints !== "all") this.#hints.add(path);
      this.wake();
    };
    this.watches = { folder: new Watcher(heard), checkout: new Watcher(heard) };
    this.#inbox.cover({ ...folderEntry({ path: "", absolute: options.inbox }), identity: "" });
    this.wake();
  }

  /** Asks for a pass soon. */
  wake(): void {
    if (this.#phase === "running") this.#phase = "running and due";
    if (this.#phase !== "idle") return;
    this.#phase = "due";
    this.#runIn(GATHER_MS);
  }

  /** The files that may have changed since the last call. */
  take(): Set<string> | "all" {
    const hints = this.#msUntilFull() <= 0 ? "all" : this.#hints;
    this.#hints = new Set();
    if (hints === "all") this.#lastFullMs = performance.now();
    return hints;
  }

  stop(): void {
    this.#phase = "stopped";
    clearTimeout(this.#timer);
    for (const watcher of [this.#inbox, ...Object.values(this.watches)]) watcher.close();
  }

  #msUntilFull(): number {
    const hasGaps = Object.values(this.watches).some((watcher) => watcher.hasGaps);
    const pollMs = Math.min(this.#options.pollMs, hasGaps ? SHORT_POLL_MS : Infinity);
    return this.#lastFullMs + pollMs - performance.now();
  }

  #runIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#phase = "running";
      void this.#options.pass().then((again) => this.#ended(again));
    }, delayMs);
  }

  #ended(again: boolean): void {
    if (this.#phase === "stopped") return;
    const isDue = this.#phase === "running and due";
    const shortMs = Math.min(SHORT_POLL_MS, this.#options.pollMs);
    this.#phase = "idle";
    if (isDue) this.wake();
    else this.#runIn(again ? shortMs : Math.max(GATHER_MS, this.#msUntilFull()));
  }
}
