import type { Changes, Child, Item, ToolCallItem } from "@delta-bridge/delta-cli";
import { planOf, type Plan } from "@delta-bridge/session/render";
import { filesIn } from "./changed-files.ts";

/**
 * Delta does not link a subagent to its call, but names it after the call's description. A call
 * that came without its input has that in its title.
 */
function descriptionOf({ content: { rawInput, title } }: ToolCallItem): unknown {
  const isTask = rawInput && typeof rawInput === "object" && "prompt" in rawInput;
  if (isTask && "description" in rawInput) return rawInput.description;
  return /^Subagent: (.+)/.exec(title ?? "")?.[1];
}

const fileKey = (path: string) => `file:${path.split(/[\\/]/).at(-1)}`;

function keysOf(item: Item): string[] {
  const keys = [`id:${item.id}`, ...filesIn(item).map(({ path }) => fileKey(path))];
  const description = item.kind === "tool_call" && descriptionOf(item);
  if (typeof description === "string") keys.push(`task:${description}`);
  if (item.kind === "subthread_event") keys.push(`thread:${item.content.thread_id}`);
  if (planOf(item)) keys.push("plan");
  if (item.open) keys.push(`open:${item.turn_id}`);
  return keys;
}

/** A copy of a thread's items, which says where one of them is without going through them all. */
export class ItemIndex {
  readonly items: Item[] = [];
  /** The indexes of the items that have each key, in ascending order. */
  readonly #places = new Map<string, number[]>();
  /** The keys that `withId`, `lastEditOf` and `startsOf` have looked up. */
  readonly #asked = new Set<string>();

  /** Returns whether an earlier answer of `withId`, `lastEditOf` or `startsOf` may be outdated. */
  update({ from, items }: Changes<Item>): boolean {
    const touched = this.items.splice(from).flatMap(keysOf);
    for (const key of touched) this.#places.get(key)?.pop();
    for (const item of items) {
      const index = this.items.push(item) - 1;
      for (const key of keysOf(item)) {
        const places = this.#at(key);
        places.push(index);
        this.#places.set(key, places);
        touched.push(key);
      }
    }
    return touched.some((key) => this.#asked.has(key));
  }

  withId(id: string | null | undefined): number | undefined {
    return id == null ? undefined : this.#ask(`id:${id}`)[0];
  }

  /** The thread's last plan, or an empty one. */
  get plan(): Plan {
    const item = this.items[this.#at("plan").at(-1) ?? -1];
    return (item && planOf(item)) ?? [];
  }

  firstOpenIn(turnId: string | null): number | undefined {
    return this.#at(`open:${turnId}`)[0];
  }

  /** The last call up to `end` that changes the file. `path` may lack the folders above its own. */
  lastEditOf(path: string, end: number): number | undefined {
    const isOurs = (file: { path: string }) =>
      `/${file.path.replaceAll("\\", "/")}`.endsWith(`/${path}`);
    return this.#ask(fileKey(path)).findLast((index) => {
      const item = this.items[index];
      return index <= end && item && filesIn(item).some(isOurs);
    });
  }

  /** The items that may have started a child, in order. */
  startsOf({ name, thread_id }: Child): number[] {
    const calls = name === null ? [] : this.#ask(`task:${name}`);
    return [...calls, ...this.#ask(`thread:${thread_id}`)].sort((a, b) => a - b);
  }

  #ask(key: string): number[] {
    this.#asked.add(key);
    return this.#at(key);
  }

  #at(key: string): number[] {
    return this.#places.get(key) ?? [];
  }
}
