import { personOf } from "../account/people.ts";
import { storedRecord, type Update } from "../append/record.ts";
import type { Settings } from "../computer/settings.ts";
import { actorIdOf } from "../thread/producer.ts";
import type { RecordEvent, ThreadEvent } from "../thread/state.ts";

export interface Item {
  id: string;
  kind: string;
  after_id: string | null;
  turn_id: string | null;
  author: object;
  created_at: number;
  open: boolean;
  content: Record<string, unknown>;
}

/** An item as it is now, and as it was if it is not new. */
export interface Change {
  item: Item;
  before?: Item;
}

const itemKinds: Record<string, string> = {
  user_message: "user_message",
  agent_message: "agent_message",
  agent_thought: "agent_thought",
  tool_call_update: "tool_call",
};

const finalStatuses: unknown[] = ["completed", "failed", "cancelled"];

export const turnId = (producer: string, sequence: number): string =>
  `turn_${producer.slice(0, 12)}_${sequence}`;

/** Folds a thread's events into the items that one watcher sees. */
export class Transcript {
  /** By the producer's own ID for each, in order of first appearance. */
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
    if (event.type === "turn") return this.#closeMessages();
    if (event.type !== "record" || !event.shown) return [];
    return event.producer === this.#hiddenProducer ? [] : this.#applyRecord(event);
  }

  #applyRecord(event: RecordEvent): Change[] {
    const { turnSequence, update } = storedRecord(event.line);
    const kind = itemKinds[update.sessionUpdate];
    if (kind === undefined) return [];
    const { messageIdScope, messagesClose } = this.#settings;
    const isTool = kind === "tool_call";
    const scope = !isTool && messageIdScope === "turn" ? turnSequence : null;
    const ownId = isTool ? update.toolCallId : update.messageId;
    const key = JSON.stringify([event.producer, kind, scope, ownId]);
    const turn = turnSequence == null ? null : turnId(event.producer, turnSequence);

    const before = this.#items.get(key);
    const movesOn = !before && turn !== null && messagesClose === "next-item";
    const closed = movesOn ? this.#closeMessages() : [];
    const base = before ?? this.#newItem(event, kind, turn);
    const content = isTool
      ? mergeToolCall(base.content, update)
      : mergeMessage(base.content, update);
    const open = isTool
      ? !finalStatuses.includes(content.status)
      : turn !== null && kind !== "user_message";

    const item = { ...base, open, content };
    this.#items.set(key, item);
    if (open && !isTool) this.#openMessages.add(key);
    return [...closed, { item, before }];
  }

  #newItem(event: RecordEvent, kind: string, turn: string | null): Item {
    const agent = { user_id: null, name: event.producerName, actor_id: actorIdOf(event.producer) };
    const item = {
      id: `item_${event.producer.slice(0, 12)}_${event.sequence}`,
      kind,
      after_id: this.#lastId,
      turn_id: turn,
      author: kind === "user_message" ? personOf(event.user) : agent,
      created_at: event.at,
      open: false,
      content: kind === "tool_call" ? {} : { text: "" },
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

function mergeMessage(current: Item["content"], { content }: Update): Item["content"] {
  if (content === undefined) return current;
  const texts = (content ?? []).map(({ type, text }) => (type === "text" ? text : ""));
  return { text: texts.join("") };
}

/** Arrays replace, omitted fields stay, and null clears. */
function mergeToolCall(current: Item["content"], update: Update): Item["content"] {
  const fields = Object.entries({ ...current, ...update });
  return Object.fromEntries(
    fields.filter(([name, value]) => name !== "sessionUpdate" && value !== null),
  );
}
