import type { Changes, Comment, Item, ThreadView, User } from "@delta-bridge/delta-cli";
import type { Binding } from "../device/binding.ts";
import { nameOf, textOf } from "../render/item.ts";
import { planOf } from "../render/plan.ts";

/** Something that a teammate or their agent wrote. */
export interface Written {
  /** The id of the item or the comment. */
  id: string;
  kind: "message" | "comment" | "agent";
  /** The person who wrote it, or whose agent did. Remote text. */
  from: string;
  excerpt: string;
  /** The item that it is, or that carried it. */
  itemId: string | null;
  atMs: number | null;
  /** For an agent's message, the id of the prompt that it answers. */
  promptId?: string;
}

const EXCERPT_LENGTH = 200;

const excerptOf = (text: string) => text.trim().slice(0, EXCERPT_LENGTH).toWellFormed();

type Account = Binding["account"];

const kindOf = (item: Item) => (item.kind === "unreadable" ? item.original_kind : item.kind);

/** Thoughts, plans and tool calls are no news, and nor is a message that only carries comments. */
const isMessage = (item: Item) =>
  (kindOf(item) ?? "user_message").endsWith("_message") && /\S/.test(textOf(item)) && !planOf(item);

/**
 * Returns how to find the prompt behind each message, when given them in order. Delta does not say
 * whose an agent is, so it is taken to be theirs who began its turn. Outside a turn, it is theirs
 * whom it answered before, or else theirs who spoke last.
 */
function createPrompts() {
  const byTurn = new Map<string | null, Item>();
  const byAgent = new Map<string | null | undefined, Item>();
  let latest: Item | undefined;

  return (item: Item): Item | undefined => {
    const { turn_id: turn, author } = item;
    const before = byAgent.get(author?.actor_id);
    const isSamePerson = before?.author?.user_id === latest?.author?.user_id;
    const outsideTurn = before && !isSamePerson ? before : latest;
    const isPrompt = (kindOf(item) ?? "user_message") === "user_message";
    const prompt = byTurn.get(turn) ?? (isPrompt ? item : outsideTurn);
    if (prompt && turn !== null) byTurn.set(turn, prompt);
    if (isPrompt) return (latest = item);
    if (prompt && author?.actor_id) byAgent.set(author.actor_id, prompt);
    return prompt;
  };
}

/** All that others wrote in a thread, oldest first: a comment goes where it was made. */
export function writtenByOthers(view: ThreadView, { id, login }: Account): Written[] {
  const isSelf = (user: User | null) => user?.user_id === id || user?.name === login;
  const items = view.items();
  const promptOf = createPrompts();

  const messages = items.filter(isMessage).flatMap((item): Written[] => {
    const prompt = promptOf(item);
    if (!prompt || isSelf(prompt.author)) return [];
    const facts = {
      id: item.id,
      itemId: item.id,
      atMs: item.created_at,
      excerpt: excerptOf(textOf(item)),
    };
    const from = nameOf(prompt.author);
    return prompt === item
      ? [{ ...facts, from, kind: "message" }]
      : [{ ...facts, from, kind: "agent", promptId: prompt.id }];
  });
  const comments = view.comments
    .filter(({ author }) => !isSelf(author))
    .map(({ id, author, text, delivered_with: itemId, created_at: atMs }): Written => {
      return { id, kind: "comment", from: nameOf(author), excerpt: excerptOf(text), itemId, atMs };
    });

  const places = new Map<string | null, number>(items.map(({ id }, index) => [id, index]));
  const placeOf = ({ itemId }: Written) => places.get(itemId) ?? items.length;
  return [...messages, ...comments].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The parts of an item that affect the unread count. Streaming text does not change them. */
const outlineOf = (item: Item) =>
  isMessage(item) ? JSON.stringify([item.id, item.turn_id, item.author]) : "";

/** Returns a test of whether a view has other messages or comments than at the last call. */
export function createChangeTest(): (view: ThreadView) => boolean {
  const outlines: string[] = [];
  let changes: Changes<Item> | undefined;
  let comments: readonly Comment[] | undefined;

  return (view) => {
    changes = view.changesSince(changes);
    const before = outlines.splice(changes.from).join("");
    for (const item of changes.items) outlines.push(outlineOf(item));
    const earlier = comments;
    comments = view.comments;
    return before !== outlines.slice(changes.from).join("") || comments !== earlier;
  };
}
