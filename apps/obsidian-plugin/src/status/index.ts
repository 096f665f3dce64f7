import { openPanel, showHiddenChat } from "../chats/bojubot.ts";
import { connectedOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { SetupDialog } from "../setup/dialog.ts";
import { reported } from "../ui/problem.ts";
import { StatusBar } from "./status-bar.ts";

/** Adds the status bar and the ribbon's icon. */
export function registerStatus(services: Services): void {
  const { plugin, panels, commands, dialogs, device } = services;
  const { app } = plugin;
  const statusBar = new StatusBar(plugin.addStatusBarItem(), { app, panels, commands });
  services.onChange(() => statusBar.draw());

  const iconEl = plugin.addRibbonIcon("share-2", "Share chat to Delta", () => reported(onRibbon()));

  async function onRibbon() {
    const state = panels.current?.state;
    if (connectedOf(state) || state?.kind === "unavailable") {
      statusBar.openMenu(iconEl);
      return;
    }
    await openPanel(app);
    await showHiddenChat(app, panels);
    if (device.settings.isSetUp) await commands.run("share", "click");
    else dialogs.open(new SetupDialog(services, "share"));
  }
}
