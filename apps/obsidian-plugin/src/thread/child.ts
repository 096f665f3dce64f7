import type { Changes, Child, Item, ThreadView } from "@delta-bridge/delta-cli";
import { type Problem, referenceOf, watchThread } from "@delta-bridge/session";
import { Menu } from "obsidian";
import type { Place } from "../chats/follows.ts";
import { threadOf } from "../chats/state.ts";
import { COMMANDS } from "../commands/list.ts";
import { openJoin } from "../join/index.ts";
import { showInDelta } from "../my-threads/open.ts";
import type { InThread } from "../services.ts";
import { fold, icon, iconButton, whenChanged } from "../ui/dom.ts";
import type { Part } from "../ui/keyed.ts";
import { describeProblem } from "../ui/problem.ts";
import { shortName } from "../ui/words.ts";
import { createRows } from "./conversation.ts";
import { createPlanDrawer } from "./drawers.ts";
import { showBelow } from "./header.ts";
import { childRow, ThreadRows } from "./rows.ts";
import { childName } from "./text.ts";

/** How many of a child's rows are drawn in place. Its own tab shows them all. */
const LAST_ROWS = 100;
const QUIET = ["completed", "unknown"];

export interface ChildOptions extends InThread {
  follow: (place: Place) => void;
}

/** Draws a child's conversation as it goes on. Returns how to stop. */
function watchChild(el: HTMLElement, { reference }: Child, options: ChildOptions): () => void {
  const noteEl = el.createDiv({ cls: "delta-bridge-hint", text: "Loading…" });
  const list = createRows(el.createDiv(), {
    ...options,
    folds: new Map(),
    jumpTo: (key) => list.elementOf(key)?.scrollIntoView({ block: "nearest" }),
    createChild: (childEl) => createChild(childEl, options),
  });
  const drawPlan = createPlanDrawer(el);
  const thread = new ThreadRows();
  let changes: Changes<Item> | undefined;

  function draw(view: ThreadView, problem: Problem | null) {
    if (problem) noteEl.setText(describeProblem(problem));
    if (problem !== null || !view.live) return;
    changes = view.changesSince(changes);
    thread.update(changes, view);
    drawPlan(thread.plan);
    const { rows, strays } = thread;
    const isCut = rows.length > LAST_ROWS;
    noteEl.setText(isCut ? "Follow it to read the start." : rows.length ? "" : "Nothing yet.");
    list.draw([...rows.slice(-LAST_ROWS), ...strays.map(childRow)]);
  }

  const stop = watchThread(reference, draw, { delta: options.services.device.delta });
  return () => {
    void stop();
    list.draw([]);
    el.empty();
  };
}

/** Only its parent may write to a subagent's thread, so only a subthread can be joined. */
function menuFor({ reference, kind }: Child, { services, chat }: InThread): Menu {
  const thread = threadOf(chat.state);
  const parent = thread ? referenceOf(thread) : undefined;
  const menu = new Menu();
  const add = (title: string, iconName: string, run: () => unknown) =>
    menu.addItem((item) => item.setTitle(title).setIcon(iconName).onClick(run));
  const { name, icon: openIcon } = COMMANDS["open-in-delta"];
  add(name, openIcon, () => showInDelta(services, reference, parent));
  if (kind === "subthread") {
    add("Join subthread…", COMMANDS.join.icon, () =>
      openJoin(services, services.commands.callFrom("click"), reference),
    );
  }
  return menu;
}

/** A subagent or a subthread, which is watched only while it is open. */
export function createChild(el: HTMLElement, options: ChildOptions): Part<Child> {
  let child: Child | undefined;
  let stop: (() => void) | undefined;
  const close = () => {
    stop?.();
    child = stop = undefined;
  };
  const { foldEl, labelEl, bodyEl } = fold(el, () => {
    stop?.();
    stop = foldEl.open && child ? watchChild(bodyEl, child, options) : undefined;
  });
  const draw = whenChanged(labelEl, (_, shown: Child) => {
    const { thread_id: threadId, reference } = shown;
    const title = childName(shown);
    const kind = shown.kind === "subthread" ? "Subthread" : "Subagent";
    const status = QUIET.includes(shown.status) ? "" : shortName(shown.status);
    icon(labelEl, "git-branch");
    labelEl.createSpan({ cls: "delta-bridge-name", text: `${kind}: ${title}` });
    if (status) labelEl.createSpan({ text: status, attr: { "data-status": status } });
    iconButton(labelEl, "arrow-up-right", `Follow ${title}`, () =>
      options.follow({ threadId, reference, title }),
    );
    const moreEl = iconButton(labelEl, "ellipsis", `More for ${title}`, () =>
      showBelow(menuFor(shown, options), moreEl),
    );
  });
  return { update: (next) => draw((child = next)), close };
}
