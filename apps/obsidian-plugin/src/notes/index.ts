import { type Problem, SessionError } from "@delta-bridge/session";
import { type Editor, type Menu, TFile } from "obsidian";
import type { ChatCall } from "../commands/commands.ts";
import { COMMANDS } from "../commands/list.ts";
import { openJoin } from "../join/index.ts";
import type { Services } from "../services.ts";
import { reported } from "../ui/problem.ts";
import { ask } from "./ask.ts";
import { followNotes, NoteThreadsDialog } from "./history.ts";
import { linkOf, save } from "./save.ts";
import { SnapshotDialog } from "./snapshot-dialog.ts";
import { kindOf, takeSnapshot } from "./snapshot.ts";
import { chatsInThreads } from "./targets.ts";

const NO_THREAD: Problem = {
  code: "not_shared",
  cause: "There is no thread to post to.",
  cure: "Share a chat, or join or follow a thread.",
};

async function askPrivately(services: Services, call: ChatCall): Promise<void> {
  const text =
    "The thread goes to a chat that is not shared. If the open one is, a new one starts.";
  const question = { heading: "Ask privately?", yes: "Ask privately", no: "Cancel" };
  if (call.origin === "click" || (await call.ask({ ...question, facts: [{ icon: "lock", text }] })))
    await ask(services, call.chat);
}

/**
 * The dialog opens only after the file is read. The user may be typing by then, so no field of it
 * takes the focus.
 */
async function post(services: Services, file: TFile, editor?: Editor): Promise<void> {
  const { plugin, dialogs } = services;
  const [chat, ...others] = chatsInThreads(services);
  if (!chat) throw new SessionError(NO_THREAD);
  const snapshot = await takeSnapshot(services, file, editor);
  const preview = await (await chat.session).previewPost(snapshot.text, snapshot);
  const dialog = new SnapshotDialog(plugin.app, { snapshot, preview, chats: [chat, ...others] });
  if (!dialogs.isOpen) dialogs.interrupt(dialog);
}

function defineCommands(services: Services): void {
  const { plugin, commands } = services;
  const { workspace } = plugin.app;
  const activeLink = () => {
    const file = workspace.getActiveFile();
    return file && linkOf(plugin.app, file);
  };
  function postActive() {
    const [file, active] = [workspace.getActiveFile(), workspace.activeEditor];
    return file && post(services, file, active?.file === file ? active.editor : undefined);
  }

  commands.define("post-note", postActive, () => workspace.getActiveFile() !== null);
  commands.define(
    "continue-here",
    (call) => openJoin(services, call, activeLink() ?? ""),
    () => Boolean(activeLink()),
  );
  commands.define(
    "note-threads",
    ({ open }) => {
      const file = workspace.getActiveFile();
      if (file) open(new NoteThreadsDialog(services, file));
    },
    () => workspace.getActiveFile() !== null,
  );
  commands.defineForChat("save-as-note", ({ chat }) => save(services, chat));
  commands.defineForChat("ask-privately", (call) => askPrivately(services, call));
}

function addMenuItems(services: Services, menu: Menu, file: unknown, editor?: Editor): void {
  if (!(file instanceof TFile)) return;
  const add = (title: string, icon: string, run: () => unknown) =>
    menu.addItem((item) => item.setTitle(title).setIcon(icon).onClick(run));
  if (chatsInThreads(services).length > 0) {
    add(`Post ${kindOf(file, editor)} to Delta…`, "send", () =>
      reported(post(services, file, editor)),
    );
  }
  const link = linkOf(services.plugin.app, file);
  const { name, icon } = COMMANDS["continue-here"];
  if (link) add(name, icon, () => openJoin(services, services.commands.callFrom("click"), link));
  if (file.extension !== "md") return;
  const history = COMMANDS["note-threads"];
  add(history.name, history.icon, () =>
    services.dialogs.open(new NoteThreadsDialog(services, file)),
  );
}

/** The commands and menu items that carry notes into threads, and threads into notes. */
export function registerNotes(services: Services): void {
  const { plugin } = services;
  const { workspace } = plugin.app;
  defineCommands(services);
  followNotes(services);
  plugin.registerEvent(
    workspace.on("file-menu", (menu, file) => addMenuItems(services, menu, file)),
  );
  plugin.registerEvent(
    workspace.on("editor-menu", (menu, editor, { file }) =>
      addMenuItems(services, menu, file, editor),
    ),
  );
}
