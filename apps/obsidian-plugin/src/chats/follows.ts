import { type CatchUp, followThread, type FollowOptions } from "@delta-bridge/session";
import * as z from "zod/mini";
import { OpenChat, type ChatOptions, type CloseOptions } from "./chat.ts";
import { threadTitle } from "./text.ts";

/** A thread to follow. Obsidian saves it with the tab that shows it. */
export const placeSchema = z.object({
  threadId: z.string(),
  /** The link, or a child's `reference`: someone else's thread may not resolve by its id. */
  reference: z.string(),
  title: z.string(),
});

export type Place = z.infer<typeof placeSchema>;

interface FollowsOptions extends Omit<ChatOptions, "open"> {
  session: FollowOptions & Required<Pick<FollowOptions, "delta">>;
  catchUp: Pick<CatchUp, "giveWay">;
}

/** Keeps one session open for each followed thread, for as long as any tab shows it. */
export class Follows {
  readonly #options: FollowsOptions;
  readonly #held = new Map<string, { chat: OpenChat; holders: number }>();
  /** Every chat that has not finished closing, so that quitting can wait for it. */
  readonly #unfinished = new Set<OpenChat>();

  constructor(options: FollowsOptions) {
    this.#options = options;
  }

  get chats(): OpenChat[] {
    return [...this.#held.values()].map(({ chat }) => chat);
  }

  /** Checks access, and tells which thread a link, share id or thread id stands for. */
  async find(reference: string, signal: AbortSignal): Promise<Place> {
    const { delta, source } = this.#options.session;
    const status = await delta.status(reference, { source, externalId: "follower", signal });
    const title = threadTitle(status.title ?? undefined);
    return { threadId: status.thread_id, reference, title };
  }

  /** Opens the thread as a chat without an agent, or reuses the open one. Call `release` once. */
  hold({ threadId, reference, title }: Place): { chat: OpenChat; release: () => void } {
    const held = this.#held.get(threadId) ?? { chat: this.#open(reference, title), holders: 0 };
    this.#held.set(threadId, held);
    held.holders++;
    const release = () => {
      if (--held.holders > 0) return;
      this.#held.delete(threadId);
      void held.chat.close().then(() => this.#unfinished.delete(held.chat));
    };
    return { chat: held.chat, release };
  }

  async close(options?: CloseOptions): Promise<void> {
    await Promise.all([...this.#unfinished].map((chat) => chat.close(options)));
  }

  #open(reference: string, title: string): OpenChat {
    const { catchUp, session } = this.#options;
    const open = () => catchUp.giveWay(() => followThread(reference, session));
    const chat = new OpenChat({ name: "Follower", title }, { ...this.#options, open });
    this.#unfinished.add(chat);
    return chat;
  }
}
