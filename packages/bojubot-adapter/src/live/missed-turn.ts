import type { Past } from "../stored/past.ts";
import type { LiveChat } from "./chat.ts";

const POLL_MS = 200;

/** A turn that began before the panel was attached. It becomes history, which waits for its end. */
export class MissedTurn {
  readonly chat: LiveChat;
  readonly #waiting = new Set<() => void>();
  readonly #timer: ReturnType<typeof setInterval>;
  #past: Past | undefined;

  /** `poll` is called until the end, because a compaction is busy like a turn but has no events. */
  constructor(chat: LiveChat, poll: () => void) {
    this.chat = chat;
    this.#timer = setInterval(poll, POLL_MS);
    const whenEnded = (signal?: AbortSignal) => this.#whenEnded(signal);
    chat.pastOfTurn = async function* (options) {
      yield* (await whenEnded(options.signal))(options);
    };
  }

  end(): void {
    clearInterval(this.#timer);
    this.chat.pastOfTurn = undefined;
    this.#past = this.chat.pastNow();
    for (const wake of this.#waiting) wake();
  }

  async #whenEnded(signal: AbortSignal | undefined): Promise<Past> {
    while (!this.#past) {
      signal?.throwIfAborted();
      await new Promise<void>((wake) => {
        this.#waiting.add(wake);
        signal?.addEventListener("abort", () => wake(), { once: true });
      });
    }
    return this.#past;
  }
}
