import { isPlanOrNotice } from "../append/check-update.ts";
import { storedRecord } from "../append/record.ts";
import type { Settings } from "../computer/settings.ts";
import type { Authorship, PostEvent, ThreadEvent } from "../thread/events.ts";
import { authorOf, itemIdOf, mergeMessage, mergeToolCall, turnId, type Item } from "./item.ts";

/** An item as it is now, and as it was if it is not new. */
export interface Change {
  item: Item;
  before?: Item;
  removed?: true;
}

const itemKinds: Record<string, string> = {
  user_message: "user_message",
  agent_message: "agent_message",
  agent_thought: "agent_thought",
  tool_call_update: "tool_call",
};

const finalStatuses: unknown[] = ["completed", "failed", "cancelled"];

/** Folds a thread's events into the items that one watcher sees. */
export class Transcript {
  /** Keyed by the ID that the producer gave each item, in order of first appearance. */
  readonly #items = new Map<string, Item>();
  readonly #openMessages = new Set<string>();
  readonly #settings: Settings;
  readonly #hiddenProducer: string | undefined;
  #lastId: string | null = null;

  constructor(settings: Settings, hiddenProducer?: string) {
    this.#settings = settings;
    this.#hiddenProducer = hiddenProducer;
  }

  items(): Item[] {
    return [...this.#items.values()];
  }

  apply(event: ThreadEvent): Change[] {
    switch (event.type) {
      case "turn":
        return this.#closeMessages();
      case "record": {
        if (!event.shown || event.producer === this.#hiddenProducer) return [];
        const { turnSequence, update } = storedRecord(event.line);
        return this.#write({ ...event, update, turnSequence: turnSequence ?? undefined });
      }
      case "post":
        return this.#write(event);
      case "edit":
        return this.#edit(event.id, event.text);
      case "removal":
        return this.#remove(event.id);
      default:
        return [];
    }
  }

  #entriesWhere(matches: (item: Item) => boolean): [string, Item][] {
    return [...this.#items].filter(([, item]) => matches(item));
  }

  #edit(id: string, text: string): Change[] {
    return this.#entriesWhere((item) => item.id === id).map(([key, before]) => {
      const item = { ...before, content: { text } };
      this.#items.set(key, item);
      return { item, before };
    });
  }

  #remove(id: string): Change[] {
    return this.#entriesWhere((item) => item.id === id).map(([key, item]) => {
      const { after_id } = item;
      this.#items.delete(key);
      if (this.#lastId === id) this.#lastId = after_id;
      for (const [key, next] of this.#entriesWhere((other) => other.after_id === id)) {
        this.#items.set(key, { ...next, after_id });
      }
      return { item, removed: true };
    });
  }

  #write(event: Omit<PostEvent, "type">): Change[] {
    const { turnSequence, update } = event;
    if (isPlanOrNotice(update)) return this.#writeAside(event);
    const kind = itemKinds[update.sessionUpdate];
    if (kind === undefined) return [];
    const { messageIdScope, messagesClose } = this.#settings;
    const isTool = kind === "tool_call";
    const scope = !isTool && messageIdScope === "turn" ? turnSequence : null;
    const ownId = isTool ? update.toolCallId : update.messageId;
    const key = JSON.stringify([event.producer, kind, scope, ownId]);
    const turn = turnSequence === undefined ? null : turnId(event.producer, turnSequence);

    const before = this.#items.get(key);
    const movesOn = !before && turn !== null && messagesClose === "next-item";
    const closed = movesOn ? this.#closeMessages() : [];
    const base = before ?? this.#newItem(event, kind, turn);
    const content = isTool
      ? mergeToolCall(base.content, update)
      : mergeMessage(base.content, update);
    const open = isTool
      ? !finalStatuses.includes(content.status)
      : (event.open ?? (turn !== null && kind !== "user_message"));

    const item = { ...base, open, content };
    this.#items.set(key, item);
    if (open && !isTool) this.#openMessages.add(key);
    return [...closed, { item, before }];
  }

  /** A plan replaces the producer's earlier one of that ID, in its place. Each notice is new. */
  #writeAside(event: Omit<PostEvent, "type">): Change[] {
    if (this.#settings.plansInWatch === "hidden") return [];
    const { producer, sequence, turnSequence = 0, update } = event;
    const { plan, severity, title, description } = update;
    const kind = plan ? "plan" : "notice";
    const key = JSON.stringify([producer, kind, plan?.planId ?? sequence]);
    const before = this.#items.get(key);
    const base = before ?? this.#newItem(event, kind, turnId(producer, turnSequence));
    const item = { ...base, content: plan ?? { severity, title, description } };
    this.#items.set(key, item);
    return [{ item, before }];
  }

  #newItem(event: Authorship, kind: string, turn: string | null): Item {
    const item = {
      id: itemIdOf(event),
      kind,
      after_id: this.#lastId,
      turn_id: turn,
      author: authorOf(event, kind),
      created_at: event.at,
      open: false,
      content: {},
    };
    this.#lastId = item.id;
    return item;
  }

  #closeMessages(): Change[] {
    const changes = [...this.#openMessages].flatMap((key) => {
      const before = this.#items.get(key);
      if (!before?.open) return [];
      const item = { ...before, open: false };
      this.#items.set(key, item);
      return [{ item, before }];
    });
    this.#openMessages.clear();
    return changes;
  }
}
