import type { Comment, ThreadEvent } from "../thread/events.ts";
import type { Frame } from "./frames.ts";

/** Folds a thread's events into its delivered comments. */
export class Comments {
  readonly #comments = new Map<string, Comment>();

  list(): Comment[] {
    return [...this.#comments.values()];
  }

  apply(event: ThreadEvent): Frame[] {
    if (event.type === "comment") return this.#set(event.comment);
    if (event.type !== "edit" && event.type !== "removal") return [];
    const comment = this.#comments.get(event.id);
    if (!comment) return [];
    if (event.type === "edit") return this.#set({ ...comment, text: event.text });
    this.#comments.delete(event.id);
    return [{ type: "comment.remove", id: event.id }];
  }

  #set(comment: Comment): Frame[] {
    this.#comments.set(comment.id, comment);
    return [{ type: "comment", comment }];
  }
}
