import type { Chat as BojuBotChat } from "@delta-bridge/bojubot-adapter";
import type { Changes, Item, ThreadView } from "@delta-bridge/delta-cli";
import {
  type Agent,
  explain,
  type Problem,
  type Session,
  type SharedFolder,
} from "@delta-bridge/session";
import { createReplyBox } from "../answer/reply-box.ts";
import type { OpenChat } from "../chats/chat.ts";
import { connectedOf, filesOf, problemOf } from "../chats/state.ts";
import { threadTitle } from "../chats/text.ts";
import { drawFolderLists } from "../folders/lists.ts";
import { openFile } from "../notes/open-file.ts";
import type { Services } from "../services.ts";
import { reported, showProblem } from "../ui/problem.ts";
import { createReading } from "../unread/reading.ts";
import { ChangedFiles } from "./changed-files.ts";
import { createChild, type ChildOptions } from "./child.ts";
import { createRows } from "./conversation.ts";
import { createFilesDrawer, createPlanDrawer, createUpcomingDrawer } from "./drawers.ts";
import { createFindBar, type FindBar } from "./find/bar.ts";
import { createHeader } from "./header.ts";
import { childRow, ThreadRows } from "./rows.ts";
import { Scroller } from "./scroller.ts";
import { showThread } from "./tabs.ts";
import { activityOf, curesOf, headingOf } from "./text.ts";

/** The list of what the agent will be told is redrawn at most this often. */
const UPCOMING_MS = 500;

export interface Page {
  /** Catches up with the chat's state. */
  refresh(): void;
  focus(): void;
  /** Scrolls to an item or a comment, as soon as the thread has loaded. */
  reveal?(id: string): void;
  /** What the keys act on. A page without a thread has neither. */
  scroller?: Scroller;
  find?: FindBar;
  close(): void;
}

const isBojuBot = (agent: Agent): agent is BojuBotChat => "onUsage" in agent;

/** One connected chat's thread, which is watched until the page is closed. */
export function createPage(el: HTMLElement, services: Services, chat: OpenChat): Page {
  const { app } = services.plugin;
  const thread = new ThreadRows();
  const files = new ChangedFiles();
  let changes: Changes<Item> | undefined;
  let session: Session | undefined;
  let view: ThreadView | undefined;
  let problem: Problem | null = null;
  let listed: { folder: SharedFolder; stop: () => void } | undefined;
  let stopWatching: (() => void) | undefined;
  let timer: number | undefined;
  let wanted: string | undefined;
  /** The last frame changed only what is still being written, which no prompt would carry. */
  let isOnlyWriting = false;
  let isUpcomingStale = false;
  let isClosed = false;

  const children: ChildOptions = {
    ...{ services, chat },
    follow: (place) => void reported(showThread(app.workspace, place)),
  };
  const rowOptions = {
    ...{ services, chat },
    folds: new Map<string, boolean>(),
    createChild: (childEl: HTMLElement) => createChild(childEl, children),
  };
  const header = createHeader(el.createDiv("delta-bridge-thread-header"), services, chat);
  const findEl = el.createDiv();
  const scroller = new Scroller(el.createDiv(), rowOptions, () => {
    reading.note(view);
    if (isUpcomingStale && scroller.isShown) showUpcoming();
  });
  const find = createFindBar(findEl, scroller, thread.rows);
  const reading = createReading(el, { services, chat, scroller, redraw: drawThread });
  const footerEl = el.createDiv("delta-bridge-thread-footer");
  const drawersEl = footerEl.createDiv("delta-bridge-drawers");
  const drawPlan = createPlanDrawer(drawersEl);
  const strays = createRows(drawersEl.createDiv("delta-bridge-strays"), {
    ...rowOptions,
    jumpTo: (key) => scroller.pointOut(key),
  });
  const drawFiles = createFilesDrawer(drawersEl, (path) =>
    reported(openFile(services, path, chat)),
  );
  const folderEl = drawersEl.createDiv("delta-bridge-folder-lists");
  const drawUpcoming = createUpcomingDrawer(drawersEl, (id) =>
    session?.leaveOut(id).then(showUpcoming, (error: unknown) => showProblem(explain(error))),
  );
  createReplyBox(footerEl, { services, chat }, () => scroller.jumpToEnd());

  function showUpcoming() {
    window.clearTimeout(timer);
    timer = undefined;
    isUpcomingStale = !scroller.isShown;
    if (session && isBojuBot(chat.agent) && !isUpcomingStale) drawUpcoming(session.upcoming());
  }

  function drawThread() {
    // A reconnection starts from nothing. What is on show stays until its snapshot is whole.
    if (!view?.live) return;
    changes = view.changesSince(changes);
    const kept = thread.update(changes, view, reading.dividerAfter());
    isOnlyWriting = thread.isOnlyWritingFrom(kept);
    files.update(changes);
    scroller.draw(thread.rows);
    find.update(kept);
    drawPlan(thread.plan);
    strays.draw(thread.strays.map(childRow));
    drawFiles(listed ? [] : files.list);
  }

  /** A folder knows what changed on disk. Without one, there is only what the agents reported. */
  function showFolder() {
    const { kind } = filesOf(chat.state);
    const folder = kind === "none" || kind === "outdated" ? undefined : session?.folder;
    if (folder === listed?.folder) return;
    listed?.stop();
    folderEl.empty();
    const { review } = services;
    listed = folder && { folder, stop: drawFolderLists(folderEl, { folder, review }) };
    drawThread();
  }

  function refresh() {
    const { agent, state } = chat;
    const connected = connectedOf(state);
    if (!state || !connected || isClosed) return;
    const isCurrent = view?.live === true && !problem;
    header.title(threadTitle(connected.thread.title ?? agent.title));
    header.facts(headingOf(state, connected.thread, { isCurrent, hasProblem: problem !== null }));
    header.activity(view && isCurrent ? activityOf(view, connected) : undefined);
    header.trouble({ problem: problemOf(state) ?? problem, cures: curesOf(state, problem) });
    showFolder();
    if (!isOnlyWriting) timer ??= window.setTimeout(showUpcoming, UPCOMING_MS);
    reading.note(view);
    revealWanted();
  }

  function revealWanted() {
    if (wanted === undefined || !view?.live) return;
    const key = thread.keyOf(wanted);
    wanted = undefined;
    if (key !== undefined) scroller.pointOut(key);
  }

  async function watch() {
    session = await chat.session;
    if (isClosed) return;
    stopWatching = session.watch((...news) => {
      [view, problem] = news;
      drawThread();
      refresh();
    });
  }
  watch().catch((error: unknown) => {
    problem = explain(error);
    refresh();
  });

  return {
    ...{ refresh, scroller, find },
    focus: () => scroller.focus(),
    reveal(id) {
      wanted = id;
      revealWanted();
    },
    close() {
      isClosed = true;
      window.clearTimeout(timer);
      stopWatching?.();
      listed?.stop();
      find.close();
      scroller.close();
      reading.close();
      strays.draw([]);
    },
  };
}
