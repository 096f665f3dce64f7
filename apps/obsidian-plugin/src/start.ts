import { attachPanel } from "@delta-bridge/bojubot-adapter";
import {
  automaticRecording,
  createCatchUp,
  explain,
  openSession,
  scopedValue,
} from "@delta-bridge/session";
import { FileSystemAdapter, Notice, type Plugin } from "obsidian";
import { registerAnswering } from "./answer/index.ts";
import { loadedViews } from "./chats/bojubot.ts";
import type { CloseOptions } from "./chats/chat.ts";
import { createConsent } from "./chats/consent.ts";
import { registerCures } from "./chats/cures.ts";
import { Follows } from "./chats/follows.ts";
import { readHostPaths } from "./chats/host-paths.ts";
import { Panels } from "./chats/panels.ts";
import { settingsNotCopied } from "./chats/text.ts";
import { Commands } from "./commands/commands.ts";
import { Folders } from "./folders/folders.ts";
import { hostRules } from "./folders/host-rules.ts";
import { registerFolders } from "./folders/index.ts";
import { VaultPaths } from "./folders/paths.ts";
import { Review } from "./folders/review.ts";
import { registerJoining } from "./join/index.ts";
import { Joining } from "./join/join.ts";
import { registerMyThreads } from "./my-threads/index.ts";
import { registerNotes } from "./notes/index.ts";
import { registerPeople } from "./people/index.ts";
import type { Services } from "./services.ts";
import { Device, SOURCE } from "./settings/device.ts";
import { followMoves } from "./settings/moves.ts";
import { RefusedSettingsTab } from "./settings/refused-tab.ts";
import { openSettingsStore } from "./settings/store.ts";
import { SettingsTab } from "./settings/tab.ts";
import { registerSetup } from "./setup/index.ts";
import { registerSharing } from "./share/index.ts";
import { Announcer } from "./status/announcer.ts";
import { registerStatus } from "./status/index.ts";
import { chatsInTabs, registerThreadPanel } from "./thread/index.ts";
import { Dialogs } from "./ui/dialogs.ts";
import { READING_MS, showProblem } from "./ui/problem.ts";
import { registerUnread } from "./unread/index.ts";
import { Unread } from "./unread/unread.ts";

/** Obsidian may load a deferred tab without any event, so panels are also looked for on a timer. */
const RESCAN_MS = 2000;

/** Reads the settings and, unless they are refused, puts the plugin's parts together. */
export async function start(plugin: Plugin, unloaded: AbortSignal): Promise<void> {
  const { adapter } = plugin.app.vault;
  if (!(adapter instanceof FileSystemAdapter)) throw new Error("Delta Bridge needs a desktop.");
  const vault = adapter.getBasePath();
  const store = await openSettingsStore({
    app: plugin.app,
    vault,
    copy: scopedValue({ scope: vault, name: "obsidian-settings" }),
    onCopyFailed: (error) => showProblem(settingsNotCopied(explain(error))),
  });
  if (unloaded.aborted) return;
  const device = new Device(store, vault);
  try {
    device.privacy();
  } catch (error) {
    const problem = explain(error);
    plugin.addSettingTab(new RefusedSettingsTab(plugin, device, problem));
    plugin.app.workspace.onLayoutReady(() => showProblem(problem));
    return;
  }
  assemble(plugin, vault, device);
}

function assemble(plugin: Plugin, vault: string, device: Device): void {
  const { app } = plugin;
  const { workspace } = app;
  const { configDir } = app.vault;
  const { delta, privacy } = device;
  const dialogs = new Dialogs(app);
  const automatic = automaticRecording({ scope: vault, directory: vault });
  const { shareNewChats, ...consent } = createConsent({ dialogs, delta, privacy, automatic });
  const hostCode = [`${configDir}/plugins`];
  const session = { source: SOURCE, delta, scope: vault, privacy, hostCode, ...consent };
  const announcer = new Announcer();
  const listeners: (() => void)[] = [];
  const onChange = () => listeners.forEach((listener) => listener());
  const catchUp = createCatchUp({ scope: vault, delta });
  const onUnfinished = () => catchUp.wake();
  const unread = new Unread({ app, vault, device });
  const { onSession } = unread;
  const follows = new Follows({ session, catchUp, onChange, onSession, onUnfinished });
  const paths = new VaultPaths(vault);
  const folders = new Folders({
    ...{ paths, keep: session, onChange },
    rules: () => hostRules({ vault, configDir }),
    onError: (error) => consent.onWarning(explain(error)),
  });
  // Sharing the whole vault must not take BojuBot's context from every other chat.
  const isSharedFolder = (directory: string) => {
    const shared = folders.around(directory)?.folder.directory;
    return shared !== undefined && paths.inVault(shared) !== "";
  };
  const onNotice = (message: string) => new Notice(message, READING_MS);
  const panels = new Panels({
    views: () => loadedViews(workspace),
    attach: (view) => attachPanel(view, { vault, configDir, isSharedFolder, onNotice }),
    async open(agent) {
      await readHostPaths({ vault, configDir });
      return catchUp.giveWay(() => openSession({ ...session, agent, shareNewChats }));
    },
    onSession,
    onMissingFolder: showProblem,
    onUnfinished,
    onChange,
    onState: (chat, before) => announcer.announce(chat, before),
  });
  const review = new Review({ app, paths, dialogs });
  const joining = new Joining({ app, panels, follows, folders, dialogs, session });
  const commands = new Commands({ plugin, panels, dialogs, inTabs: () => chatsInTabs(workspace) });
  const services: Services = {
    ...{ vault, device, dialogs, panels, follows, commands, catchUp, automatic, session },
    ...{ folders, review, joining, unread },
    plugin,
    onChange: (listener) => void listeners.push(listener),
  };

  registerUnread(services);
  registerStatus(services);
  registerSharing(services);
  registerJoining(services);
  registerCures(services);
  registerThreadPanel(services);
  registerAnswering(services);
  registerPeople(services);
  registerNotes(services);
  registerFolders(services);
  registerMyThreads(services);
  registerSetup(services);
  followMoves(services);
  plugin.addSettingTab(new SettingsTab(app, plugin, services));

  plugin.registerEvent(workspace.on("layout-change", () => panels.rescan()));
  plugin.registerEvent(workspace.on("active-leaf-change", (leaf) => panels.rescan(leaf?.view)));
  plugin.registerInterval(window.setInterval(() => panels.rescan(), RESCAN_MS));
  workspace.onLayoutReady(() => {
    panels.rescan();
    catchUp.wake();
  });

  const close = (options?: CloseOptions) => {
    dialogs.close();
    announcer.close();
    const chats = [panels.close(options), follows.close(options)];
    return Promise.all([catchUp.close(), unread.close(), folders.close(), ...chats]);
  };
  const hasWorkLeft = () =>
    [...panels.chats, ...follows.chats].some((chat) => chat.hasWorkLeft) ||
    folders.kept.some(({ folder }) => folder.state.kind === "syncing");
  plugin.registerEvent(
    workspace.on("quit", (tasks) => {
      // Obsidian closes the window after any task, even if the user asked for a reload.
      if (hasWorkLeft()) tasks.addPromise(close());
      else void close({ timeoutMs: 0 });
    }),
  );
  // Obsidian does not promise a quit event, and a page that is going cannot wait for delivery.
  plugin.registerDomEvent(window, "pagehide", () => void close({ timeoutMs: 0 }));
  plugin.register(() => void close());
}
