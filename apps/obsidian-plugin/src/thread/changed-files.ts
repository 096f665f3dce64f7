import type { Changes, Item, ThreadView } from "@delta-bridge/delta-cli";
import { NEUTRAL_ROOT } from "@delta-bridge/session";

/** Both are remote text. Delta Bridge's paths start at the agent's folder; others' are absolute. */
export interface ChangedFile {
  path: string;
  operation: string;
}

const withoutRoot = (path: string) =>
  path.startsWith(`${NEUTRAL_ROOT}/`) ? path.slice(NEUTRAL_ROOT.length + 1) : path;

/** The files that a tool call changes, or tried to. */
export const filesIn = (item: Item): ChangedFile[] =>
  item.kind === "tool_call"
    ? (item.content.content ?? []).flatMap((part) => (part.type === "diff" ? part.changes : []))
    : [];

/** Each file that a thread's tool calls changed, once, in the order of its first change. */
export class ChangedFiles {
  /** `before` is what the file's entry said until this edit, so that the edit can be taken back. */
  readonly #edits: { index: number; path: string; before: string | undefined }[] = [];
  readonly #operations = new Map<string, string>();
  #list: ChangedFile[] | undefined;

  /** The same array for as long as no edit comes or goes. */
  get list(): ChangedFile[] {
    return (this.#list ??= Array.from(this.#operations, ([path, operation]) => ({
      path: withoutRoot(path),
      operation,
    })));
  }

  update({ from, items }: Changes<Item>): this {
    const kept = this.#edits.findLastIndex(({ index }) => index < from) + 1;
    for (const { path, before } of this.#edits.splice(kept).reverse()) this.#set(path, before);
    for (const [offset, item] of items.entries()) {
      if (item.kind !== "tool_call" || item.content.status !== "completed") continue;
      for (const { path, operation } of filesIn(item)) {
        const before = this.#operations.get(path);
        this.#edits.push({ index: from + offset, path, before });
        this.#set(path, before === "add" && operation === "modify" ? before : operation);
      }
    }
    return this;
  }

  #set(path: string, operation: string | undefined): void {
    if (operation === undefined) this.#operations.delete(path);
    else this.#operations.set(path, operation);
    this.#list = undefined;
  }
}

export const changedFiles = (view: Pick<ThreadView, "items">): ChangedFile[] =>
  new ChangedFiles().update({ from: 0, items: view.items() }).list;
