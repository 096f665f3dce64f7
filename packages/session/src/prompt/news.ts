import { isDeepStrictEqual } from "node:util";
import type { Changes, Comment, Item, ThreadView, Turn } from "@delta-bridge/delta-cli";
import { planOf } from "../render/plan.ts";
import { activityOf, commentActivity, fingerprintOf, type Activity } from "./activity.ts";

/** What the agent was told of one activity. Without `recall`, only that it was left out. */
export interface Given {
  hash: string;
  /** Its first words and its author, by which a correction refers to it. */
  recall?: string | undefined;
}

/** In place of a hash: the agent said it itself, and is never told of it in any version. */
export const OWN = "own";

/**
 * What is finished in a thread and unknown to the agent. Lists are in reading order, each comment
 * after the message that sent it. The current plan comes last, so it is never left out for length.
 */
export interface News {
  /** The agent has read no version of these. */
  added: readonly { activity: Activity }[];
  /** The agent has read another version of these, and `earlier` is the recall of that one. */
  edited: readonly { activity: Activity; earlier: string }[];
  /** What the agent has read and the thread no longer holds: each recall, by its id. */
  removed: ReadonlyMap<string, string>;
}

/** An item of a turn that died can stay open for ever, so the turn has to be running too. */
const isBeingWritten = ({ open, turn_id }: Item, turn: Turn | undefined) =>
  open && turn?.state === "running" && (turn.turn_id === null || turn.turn_id === turn_id);

const carrierOf = ({ delivered_with: id }: Comment) => (id === null ? "" : `item:${id}`);

/** Shortens a list that is sorted by `at` to the entries before `from`. */
function cutAt(list: { at: number }[], from: number): void {
  list.length = list.findLastIndex(({ at }) => at < from) + 1;
}

/**
 * Keeps the news of a thread up to date. Each call goes through the items from the first one that
 * is affected, so a change at the end costs the same however many items come before.
 * Throughout, `at` is the index of an item, and an id is an activity's.
 */
export class NewsTracker {
  readonly #given: Map<string, Given>;

  #changes: Changes<Item> | undefined;
  #turn: Turn | undefined;
  readonly #items: Item[] = [];
  readonly #places = new Map<string, number>();
  readonly #open: { at: number; item: Item }[] = [];
  readonly #plans: { at: number; item: Item }[] = [];

  #comments: readonly Comment[] = [];
  /** For each comment, the id of the message that sent it. */
  #carriers = new Map<string, string>();
  /** The comments that are news, by the id of the message that sent them. */
  #carried = new Map<string, Activity[]>();
  /** Those of them whose message is not in the view. Undefined when it must be worked out again. */
  #loose: Activity[] | undefined;

  readonly #added: { at: number; activity: Activity }[] = [];
  readonly #edited: { at: number; activity: Activity; earlier: string }[] = [];
  /** Undefined when it must be worked out again. */
  #removed: Map<string, string> | undefined;

  constructor(given: Iterable<[string, Given]> = []) {
    this.#given = new Map(given);
  }

  /** All that the agent has been told. */
  get given(): ReadonlyMap<string, Given> {
    return this.#given;
  }

  /** Notes what the agent has been told. An undefined entry is forgotten. */
  remember(changes: Iterable<[string, Given | undefined]>): void {
    let from = this.#items.length;
    let hasComment = false;
    for (const [id, entry] of changes) {
      if (entry) this.#given.set(id, entry);
      else this.#given.delete(id);
      from = Math.min(from, this.#places.get(this.#carriers.get(id) ?? id) ?? from);
      hasComment ||= this.#carriers.has(id);
      this.#checkRemoval(id);
    }
    if (hasComment) this.#groupComments();
    this.#listFrom(from);
  }

  /** The answer is valid until the tracker is next used, which changes its lists in place. */
  newsIn(view: ThreadView): News {
    const affected = [this.#followItems(view), this.#followComments(view), this.#followTurn(view)];
    this.#listFrom(Math.min(...affected));
    this.#removed ??= this.#findRemoved();
    return { added: this.#added, edited: this.#edited, removed: this.#removed };
  }

  // Each of the next four returns the index of the first item that its changes affect.

  #followItems(view: ThreadView): number {
    const { from, items } = (this.#changes = view.changesSince(this.#changes));
    const ids = this.#items.splice(from).map(({ id }) => `item:${id}`);
    for (const id of ids) this.#places.delete(id);
    cutAt(this.#open, from);
    cutAt(this.#plans, from);
    for (const item of items) {
      const [id, at] = [`item:${item.id}`, this.#items.push(item) - 1];
      ids.push(id);
      this.#places.set(id, at);
      if (item.open) this.#open.push({ at, item });
      if (planOf(item)) this.#plans.push({ at, item });
    }
    if (ids.some((id) => this.#carried.has(id))) this.#loose = undefined;
    for (const id of ids) this.#checkRemoval(id);
    return from;
  }

  #followComments({ comments }: ThreadView): number {
    if (comments === this.#comments) return Infinity;
    const before = this.#carriers;
    this.#comments = comments;
    this.#carriers = new Map(comments.map((each) => [`comment:${each.id}`, carrierOf(each)]));
    for (const id of [...before.keys(), ...this.#carriers.keys()]) this.#checkRemoval(id);
    return this.#groupComments();
  }

  #groupComments(): number {
    const before = this.#carried;
    this.#carried = this.#newsAmong(this.#comments);
    this.#loose = undefined;
    let first = Infinity;
    for (const id of [...before.keys(), ...this.#carried.keys()]) {
      if (isDeepStrictEqual(before.get(id), this.#carried.get(id))) continue;
      first = Math.min(first, this.#places.get(id) ?? first);
    }
    return first;
  }

  #followTurn({ turn }: ThreadView): number {
    const before = this.#turn;
    if (turn === before) return Infinity;
    this.#turn = turn;
    const differs = (item: Item) => isBeingWritten(item, before) !== isBeingWritten(item, turn);
    return this.#open.find(({ item }) => differs(item))?.at ?? Infinity;
  }

  #newsAmong(comments: readonly Comment[]): Map<string, Activity[]> {
    const byId = new Map(comments.map((comment) => [comment.id, comment]));
    // A comment that was routed to a subthread is not meant for this one's agent.
    const forUs = comments.filter(({ routed_to }) => routed_to === null);
    const carried = new Map<string, Activity[]>();
    for (const [carrier, group] of Map.groupBy(forUs, carrierOf)) {
      const news = group.map((each) => commentActivity(each, byId)).filter(this.#isNews);
      if (news.length > 0) carried.set(carrier, news);
    }
    return carried;
  }

  readonly #isNews = (activity: Activity): boolean => {
    const hash = this.#given.get(activity.id)?.hash;
    return hash === undefined || (hash !== OWN && hash !== fingerprintOf(activity));
  };

  #listFrom(from: number): void {
    cutAt(this.#added, from);
    cutAt(this.#edited, from);
    for (const [offset, item] of this.#items.slice(from).entries()) {
      const at = from + offset;
      if (!planOf(item) && !isBeingWritten(item, this.#turn)) this.#list(at, activityOf(item));
      for (const comment of this.#carried.get(`item:${item.id}`) ?? []) this.#list(at, comment);
    }
    this.#loose ??= [...this.#carried].flatMap(([id, news]) => (this.#places.has(id) ? [] : news));
    for (const comment of this.#loose) this.#list(Infinity, comment);
    const plan = this.#plans.at(-1);
    if (plan) this.#list(Infinity, activityOf(plan.item));
  }

  #list(at: number, activity: Activity | undefined): void {
    if (!activity || !this.#isNews(activity)) return;
    const earlier = this.#given.get(activity.id)?.recall;
    if (earlier) this.#edited.push({ at, activity, earlier });
    else this.#added.push({ at, activity });
  }

  #recallIfRemoved(id: string): string | undefined {
    const isPresent = this.#places.has(id) || this.#carriers.has(id);
    return isPresent ? undefined : this.#given.get(id)?.recall;
  }

  #checkRemoval(id: string): void {
    const matters = this.#removed?.has(id) || this.#recallIfRemoved(id) !== undefined;
    if (matters) this.#removed = undefined;
  }

  #findRemoved(): Map<string, string> {
    const removed = new Map<string, string>();
    for (const id of this.#given.keys()) {
      const recall = this.#recallIfRemoved(id);
      if (recall !== undefined) removed.set(id, recall);
    }
    return removed;
  }
}
