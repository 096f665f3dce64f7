import { type Problem, SessionError } from "@delta-bridge/session";
import { type Editor, type Menu, TFile } from "obsidian";
import type { OpenChat } from "../chats/chat.ts";
import type { Services } from "../services.ts";
import { reported } from "../ui/problem.ts";
import { ask } from "./ask.ts";
import { handOffDialog } from "./hand-off.ts";
import { linkOf, save } from "./save.ts";
import { SnapshotDialog } from "./snapshot-dialog.ts";
import { kindOf, takeSnapshot } from "./snapshot.ts";
import { chatsInThreads } from "./targets.ts";
import { chatTitle } from "./threads.ts";

const NO_THREAD: Problem = {
  code: "not_shared",
  cause: "There is no thread to post to.",
  cure: "Share a chat, or join or follow a thread.",
};

// BojuBot's agent can run commands, so a command never covers a dialog nor focuses a button.
async function handOffCommand(services: Services, chat: OpenChat): Promise<void> {
  const dialog = await handOffDialog(services, chat);
  if (!services.dialogs.isOpen) services.dialogs.interrupt(dialog);
}

async function askCommand(services: Services, chat: OpenChat): Promise<void> {
  const { dialogs } = services;
  const text =
    "The thread goes to a chat that is not shared. If the open one is, a new one starts.";
  const question = { heading: "Ask privately?", yes: "Ask privately", no: "Cancel" };
  const details = { subject: chatTitle(chat), facts: [{ icon: "lock", text }], isRisky: false };
  if (!dialogs.isOpen && (await dialogs.ask({ ...question, ...details })))
    await ask(services, chat);
}

/** The dialog opens once the file is read, when the user may be typing again. */
async function post(services: Services, file: TFile, editor?: Editor): Promise<void> {
  const { plugin, dialogs } = services;
  const [chat, ...others] = chatsInThreads(services);
  if (!chat) throw new SessionError(NO_THREAD);
  const snapshot = await takeSnapshot(services, file, editor);
  const preview = await (await chat.session).previewPost(snapshot.text, snapshot);
  const dialog = new SnapshotDialog(plugin.app, { snapshot, preview, chats: [chat, ...others] });
  if (!dialogs.isOpen) dialogs.interrupt(dialog);
}

function registerCommands(services: Services): void {
  const { plugin, actions } = services;
  const { app } = plugin;
  /** The command is offered while `find` gives something to run it on. */
  function add<Target>(
    command: { id: string; name: string; icon: string },
    find: () => Target | null | undefined,
    run: (target: Target) => Promise<void> | void,
  ) {
    const checkCallback = (checking: boolean) => {
      const target = find();
      if (target && !checking) void reported(Promise.resolve(run(target)));
      return Boolean(target);
    };
    plugin.addCommand({ ...command, checkCallback });
  }

  const activeFile = () => app.workspace.getActiveFile();
  add({ id: "post-note", name: "Post note or selection…", icon: "send" }, activeFile, (file) => {
    const active = app.workspace.activeEditor;
    return post(services, file, active?.file === file ? active.editor : undefined);
  });
  const activeLink = () => {
    const file = activeFile();
    return file && linkOf(app, file);
  };
  add({ id: "continue-here", name: "Continue here…", icon: "log-in" }, activeLink, (link) =>
    actions.openJoin(link, "command"),
  );
  for (const [id, name, icon, run] of [
    ["save-as-note", "Save as note", "file-down", save],
    ["hand-off", "Hand off…", "handshake", handOffCommand],
    ["ask-privately", "Ask privately…", "lock", askCommand],
  ] as const) {
    const likeliest = () => chatsInThreads(services)[0];
    add({ id, name, icon }, likeliest, (chat) => run(services, chat));
  }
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
  if (link) add("Continue here…", "log-in", () => services.actions.openJoin(link, "click"));
}

/** The commands, menu items and links that carry notes into threads, and threads into notes. */
export function registerNotes(services: Services): void {
  const { plugin, actions } = services;
  const { workspace } = plugin.app;
  registerCommands(services);
  plugin.registerEvent(
    workspace.on("file-menu", (menu, file) => addMenuItems(services, menu, file)),
  );
  plugin.registerEvent(
    workspace.on("editor-menu", (menu, editor, { file }) =>
      addMenuItems(services, menu, file, editor),
    ),
  );
  // Any web page can open such a link, so it has no more trust than a command.
  plugin.registerObsidianProtocolHandler("delta-bridge", ({ join = "" }) =>
    actions.openJoin(join, "command"),
  );
}
