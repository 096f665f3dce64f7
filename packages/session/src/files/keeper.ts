import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { KeepOptions } from "../api.ts";
import { createContext, type Context } from "../context.ts";
import { holdsFolder, isConnected, type Binding } from "../device/binding.ts";
import { wanted } from "../lifecycle.ts";
import { checkSessionOptions } from "../options.ts";
import { toSessionError } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { createTask } from "../task.ts";
import type { FolderKeeper, KeptFolder } from "./api.ts";
import { canonical, wayDown } from "./disk.ts";
import { enterFolder, liveFolderAt, type LiveFolder, type Seat } from "./live-folder.ts";
import { onChat, openChat } from "./open-chats.ts";
import { chatsOf, placeOf } from "./places.ts";

/** Another program may pause or stop a chat that is not open here. */
const LOOK_EVERY_MS = 3000;

/** A chat that was shared as a stored transcript syncs only while its own session is open. */
const isKept = (chat: Binding) =>
  chat.folder !== undefined &&
  holdsFolder(chat, chat.folder.id) &&
  isConnected(chat) &&
  chat.isLive !== false;

/** Moves the records of the folders at or below `from`. */
async function followRename(context: Context, from: string, to: string) {
  for (const { id, directory } of await context.folders.all()) {
    const way = wayDown(canonical(from), directory) ?? wayDown(from, directory);
    if (way === undefined) continue;
    const place = await placeOf(context, canonical(join(to, way)));
    // What was renamed may be another folder that had taken this one's path.
    await context.folders.update(id, ({ identity = place.identity }) => ({ ...place, identity }));
    const live = liveFolderAt(context, id);
    await live?.local.refresh();
    // Starting again checks that it does not lie in another shared folder now.
    live?.restart();
  }
}

/** Syncs the folders of a scope's connected chats until it is closed. It locks none of the chats. */
export function keepFolders(options: KeepOptions): FolderKeeper {
  const { host, scope } = options;
  const agent = {
    name: "Delta Bridge",
    directory: scope,
    get privatePaths() {
      return host?.privatePaths;
    },
    get privateProperties() {
      return host?.privateProperties;
    },
    get fileRules() {
      return host?.fileRules;
    },
  };
  checkSessionOptions({ ...options, agent });
  const context = createContext({ ...options, agent });
  const { log, clock } = context;
  const chats = new Map<string, Binding>();
  const places = new Map<string, { folder: LiveFolder; seat: Seat }>();
  const listeners = new Set<() => void>();
  const inOrder = createQueue();
  /** The chats whose sessions have reported a change since the disk was last read. */
  const heardOf = new Set<string>();
  let scopeKey: string | undefined;
  let list: KeptFolder[] = [];
  let leaving: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  const chatsIn = (id: string) =>
    [...chats.values()]
      .map((saved) => openChat(context, saved.externalId) ?? saved)
      .filter((chat) => chat.scope === scopeKey && chat.source === context.source)
      .filter((chat) => !isClosed && isKept(chat) && chat.folder?.id === id);

  function tell() {
    for (const listener of listeners) {
      try {
        listener();
      } catch (error) {
        log.error("listener", error);
      }
    }
  }

  function takeSeat({ folder: tie, role }: Binding) {
    if (!tie || places.has(tie.id) || chatsIn(tie.id).length === 0) return;
    const syncing = () => chatsIn(tie.id).filter((chat) => wanted(chat).syncsFiles);
    const wantsFor = () => syncing().map(({ title, agentName }) => title ?? agentName);
    const seat = { context, wantsFor, onChange: tell };
    const folder = enterFolder(tie, role === "owner" ? "owner" : "member", seat);
    places.set(tie.id, { folder, seat });
    folder.local.readReport().catch((error: unknown) => log.error("files", error));
  }

  /** Starts or stops each folder's sync to match the state of its chats. */
  function reconcile() {
    for (const chat of chats.values()) takeSeat(chat);
    for (const [id, { folder, seat }] of places) {
      if (chatsIn(id).length > 0) {
        void folder.reconcile();
      } else {
        places.delete(id);
        leaving = Promise.all([leaving, folder.leave(seat)]);
      }
    }
    const next = [...places].map(([id, { folder }]) => ({
      folder: folder.shared,
      chats: chatsIn(id).map(({ externalId, chatId = null, title = null, mode }) => ({
        ...{ id: externalId, chatId, title, isPaused: mode === "paused" },
      })),
    }));
    const outline = (kept: KeptFolder[]) => kept.map((each) => [each.folder.id, each.chats]);
    if (isDeepStrictEqual(outline(next), outline(list))) return;
    list = next;
    tell();
  }

  async function readSaved() {
    if (isClosed) return;
    heardOf.clear();
    const found = await context.scope();
    const folders = await context.folders.all();
    const saved = (await Promise.all(folders.map((folder) => chatsOf(context, folder)))).flat();
    // From then on, the folders in a scope that was renamed are found at its new place.
    if (saved.some((chat) => chat.scope === found.key)) await found.remember();
    scopeKey = found.key;
    for (const id of chats.keys()) if (!heardOf.has(id) && !openChat(context, id)) chats.delete(id);
    for (const chat of saved) if (!chats.has(chat.externalId)) chats.set(chat.externalId, chat);
    reconcile();
  }

  const stopHearing = onChat(context, (chat) => {
    heardOf.add(chat.externalId);
    chats.set(chat.externalId, chat);
    reconcile();
  });
  const looking = createTask(
    async (signal) => {
      for (;;) {
        await inOrder(readSaved).catch((error: unknown) => log.error("files", error));
        await clock.sleep(LOOK_EVERY_MS, signal);
      }
    },
    (error) => log.error("files", error),
  );
  void looking.start();

  const reported = (work: () => Promise<void>) =>
    inOrder(work).catch((error: unknown) => {
      log.error("files", error);
      throw toSessionError(error);
    });

  return {
    get folders() {
      return list;
    },
    subscribe(listener) {
      const entry = () => listener();
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    renamed: (from, to) => reported(() => followRename(context, from, to)),
    refresh: () => reported(readSaved),
    async close() {
      isClosed = true;
      stopHearing();
      listeners.clear();
      reconcile();
      await Promise.all([looking.stop(), leaving]);
      await log.settled();
    },
  };
}
