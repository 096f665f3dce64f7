import { personOf } from "../account/people.ts";
import type { Update } from "../append/record.ts";
import type { Authorship } from "../thread/events.ts";
import { actorIdOf } from "../thread/producer.ts";

/** A message or a tool call, as watch frames show one. */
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

export const turnId = (producer: string, sequence: number): string =>
  `turn_${producer.slice(0, 12)}_${sequence}`;

export const itemIdOf = ({ producer, sequence }: Authorship): string =>
  `item_${producer.slice(0, 12)}_${sequence}`;

export function authorOf(
  { producer, producerName, user, sender }: Authorship,
  kind: string,
): object {
  const agent = kind === "user_message" ? sender : producer;
  return agent ? { user_id: null, name: producerName, actor_id: actorIdOf(agent) } : personOf(user);
}

export function mergeMessage(current: Item["content"], { content }: Update): Item["content"] {
  if (content === undefined) return current;
  const texts = (content ?? []).map(({ type, text }) => (type === "text" ? text : ""));
  return { text: texts.join("") };
}

/** Arrays replace, omitted fields stay, and null clears. */
export function mergeToolCall(current: Item["content"], update: Update): Item["content"] {
  const fields = Object.entries({ ...current, ...update });
  return Object.fromEntries(
    fields.filter(([name, value]) => name !== "sessionUpdate" && value !== null),
  );
}
