import { attachPanel } from "@delta-bridge/bojubot-adapter";
import {
  automaticRecording,
  deliverUnsent,
  explain,
  openSession,
  scopedValue,
} from "@delta-bridge/session";
import { FileSystemAdapter, Plugin } from "obsidian";
import { Actions } from "./actions.ts";
import { loadedViews } from "./chats/bojubot.ts";
import type { CloseOptions } from "./chats/chat.ts";
import { Follows } from "./chats/follows.ts";
import { readHostPaths } from "./chats/host-paths.ts";
import { Panels } from "./chats/panels.ts";
import { settingsNotCopied } from "./chats/problems.ts";
import { createConsent } from "./consent.ts";
import { Device, SOURCE } from "./device.ts";
import { createJoin } from "./joining.ts";
import { registerNotes } from "./notes/index.ts";
import type { Services } from "./services.ts";
import { openSettingsStore } from "./settings-store.ts";
import { Announcer } from "./ui/announcer.ts";
import { Dialogs } from "./ui/dialogs.ts";
import { showProblem } from "./ui/problem.ts";
import { RefusedSettingsTab } from "./ui/refused-settings-tab.ts";
import { SettingsTab } from "./ui/settings-tab.ts";
import { registerThreadPanel } from "./ui/thread/register.ts";
import { ThreadTab } from "./ui/thread/thread-tab.ts";
import { CatchUp } from "./upkeep/catch-up.ts";
import { registerUpkeep } from "./upkeep/index.ts";
import { SetupDialog } from "./upkeep/setup-dialog.ts";
import { ThreadsDialog } from "./upkeep/threads-dialog.ts";
import { ACTIONS } from "./wording/actions.ts";

/** Obsidian may load a deferred tab without any event, so panels are also looked for on a timer. */
const RESCAN_MS = 2000;

function later(callback: () => void, delayMs: number) {
  const timer = window.setTimeout(callback, delayMs);
  return () => window.clearTimeout(timer);
}

export default class DeltaBridge extends Plugin {
  override async onload(): Promise<void> {
    const { adapter } = this.app.vault;
    if (!(adapter instanceof FileSystemAdapter)) throw new Error("Delta Bridge needs a desktop.");
    const vault = adapter.getBasePath();
    const unloaded = new AbortController();
    this.register(() => unloaded.abort());
    const store = await openSettingsStore({
      app: this.app,
      vault,
      copy: scopedValue({ scope: vault, name: "obsidian-settings" }),
      onCopyFailed: (error) => showProblem(settingsNotCopied(explain(error))),
    });
    if (unloaded.signal.aborted) return;
    const device = new Device(store, vault);
    try {
      device.privacy();
    } catch (error) {
      const problem = explain(error);
      this.addSettingTab(new RefusedSettingsTab(this, device, problem));
      this.app.workspace.onLayoutReady(() => showProblem(problem));
      return;
    }
    this.#start(vault, device);
  }

  #start(vault: string, device: Device): void {
    const { app } = this;
    const { workspace } = app;
    const { configDir } = app.vault;
    const { delta, privacy } = device;
    const dialogs = new Dialogs(app);
    const automatic = automaticRecording({ scope: vault, directory: vault });
    const { shareNewChats, ...consent } = createConsent({ dialogs, delta, privacy, automatic });
    const hostCode = [`${configDir}/plugins`];
    const session = { source: SOURCE, delta, scope: vault, privacy, hostCode, ...consent };
    // Nobody has clicked for it. If another dialog is open, the status bar goes on asking.
    const announcer = new Announcer((chat) => void actions.run("review-files", "command", chat));
    const listeners: (() => void)[] = [];
    const onChange = () => listeners.forEach((listener) => listener());
    const catchUp = new CatchUp({
      deliver: (signal) => deliverUnsent({ scope: vault, delta, signal }),
      later,
    });
    const onUnfinished = () => catchUp.wake();
    const follows = new Follows({ session, catchUp, onChange, onUnfinished });
    const panels = new Panels({
      views: () => loadedViews(workspace),
      attach: (view) => attachPanel(view, { vault, configDir }),
      async open(agent) {
        await readHostPaths({ vault, configDir });
        return catchUp.giveWay(() => openSession({ ...session, agent, shareNewChats }));
      },
      onUnfinished,
      onChange,
      onState: (chat, before) => announcer.announce(chat, before),
    });
    const join = createJoin({ app, vault, panels, follows, session });
    const actions: Actions = new Actions({
      ...{ app, vault, panels, dialogs, join, device, automatic },
      shownChat: () => app.workspace.getActiveViewOfType(ThreadTab)?.chat,
      setupDialog: (purpose) => new SetupDialog(services, purpose),
      threadsDialog: () => new ThreadsDialog(services),
    });
    const services: Services = {
      ...{ vault, device, dialogs, panels, follows, actions, catchUp, automatic, join, session },
      plugin: this,
      onChange: (listener) => void listeners.push(listener),
    };

    for (const { id, name, icon } of ACTIONS) {
      this.addCommand({
        id,
        name,
        icon,
        checkCallback(checking) {
          if (!actions.isAvailable(id)) return false;
          if (!checking) void actions.run(id, "command");
          return true;
        },
      });
    }
    registerUpkeep(services);
    registerThreadPanel(services);
    registerNotes(services);
    this.addSettingTab(new SettingsTab(app, this, { vault, device, automatic, dialogs, actions }));

    this.registerEvent(workspace.on("layout-change", () => panels.rescan()));
    this.registerEvent(workspace.on("active-leaf-change", (leaf) => panels.rescan(leaf?.view)));
    this.registerInterval(window.setInterval(() => panels.rescan(), RESCAN_MS));
    workspace.onLayoutReady(() => {
      panels.rescan();
      catchUp.wake();
    });

    const close = (options?: CloseOptions) => {
      dialogs.close();
      announcer.close();
      return Promise.all([catchUp.close(), panels.close(options), follows.close(options)]);
    };
    this.registerEvent(workspace.on("quit", (tasks) => tasks.addPromise(close())));
    // Obsidian does not promise a quit event, and a page that is going cannot wait for delivery.
    this.registerDomEvent(window, "pagehide", () => void close({ timeoutMs: 0 }));
    this.register(() => void close());
  }
}
