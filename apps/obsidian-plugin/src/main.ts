import { attachPanel } from "@delta-bridge/bojubot-adapter";
import { openSession } from "@delta-bridge/session";
import { FileSystemAdapter, Plugin } from "obsidian";
import { Actions } from "./actions.ts";
import { loadedViews } from "./chats/bojubot.ts";
import { Panels } from "./chats/panels.ts";
import { Device, SOURCE } from "./device.ts";
import { Dialogs } from "./ui/dialogs.ts";
import { SettingsTab } from "./ui/settings-tab.ts";
import { StatusBar } from "./ui/status-bar.ts";
import { ACTIONS } from "./wording/actions.ts";

/** Obsidian may load a deferred tab without any event, so panels are also looked for on a timer. */
const RESCAN_MS = 2000;

export default class DeltaBridge extends Plugin {
  override onload(): void {
    const { app } = this;
    const { workspace } = app;
    const { adapter } = app.vault;
    if (!(adapter instanceof FileSystemAdapter)) throw new Error("Delta Bridge needs a desktop.");
    const vault = adapter.getBasePath();
    const device = new Device(app);
    const dialogs = new Dialogs();
    const panels = new Panels({
      views: () => loadedViews(workspace),
      attach: (view) => attachPanel(view, { vault }),
      open: (agent) => openSession({ agent, source: SOURCE, delta: device.delta, scope: vault }),
      onChange: () => statusBar.draw(),
    });
    const actions = new Actions({ app, vault, panels, dialogs });
    const statusBar = new StatusBar(this.addStatusBarItem(), { app, panels, actions });

    for (const { id, name, icon } of ACTIONS) {
      this.addCommand({
        id,
        name,
        icon,
        checkCallback(checking) {
          if (!actions.available().includes(id)) return false;
          if (!checking) void actions.run(id);
          return true;
        },
      });
    }
    this.addSettingTab(new SettingsTab(app, this, device));

    this.registerEvent(workspace.on("layout-change", () => panels.rescan()));
    this.registerEvent(workspace.on("active-leaf-change", (leaf) => panels.rescan(leaf?.view)));
    this.registerInterval(window.setInterval(() => panels.rescan(), RESCAN_MS));
    workspace.onLayoutReady(() => panels.rescan());

    this.registerEvent(workspace.on("quit", (tasks) => tasks.addPromise(panels.close())));
    // Obsidian does not promise a quit event, and a page that is going cannot wait for delivery.
    this.registerDomEvent(window, "pagehide", () => void panels.close({ timeoutMs: 0 }));
    this.register(() => {
      dialogs.close();
      void panels.close();
    });
  }
}
