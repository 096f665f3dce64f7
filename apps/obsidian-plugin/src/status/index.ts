import { openPanel, showHiddenChat } from "../chats/bojubot.ts";
import { connectedOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { SetupDialog } from "../setup/dialog.ts";
import { reported } from "../ui/problem.ts";
import { StatusBar } from "./status-bar.ts";

/** Adds the status bar and the ribbon's icon. */
export function registerStatus(services: Services): void {
  const { plugin, panels, commands, dialogs, device, unread } = services;
  const { app } = plugin;
  const statusBar = new StatusBar(plugin.addStatusBarItem(), { app, panels, commands });
  services.onChange(() => statusBar.draw());

  const iconEl = plugin.addRibbonIcon("share-2", "Share chat to Delta", () => reported(onRibbon()));
  unread.onChange(() => iconEl.toggleClass("delta-bridge-has-unread", unread.threads.length > 0));

  async function onRibbon() {
    const state = panels.current?.state;
    if (unread.threads.length > 0 || connectedOf(state) || state?.kind === "unavailable") {
      statusBar.openMenu(iconEl);
      return;
    }
    await openPanel(app);
    await showHiddenChat(app, panels);
    if (device.settings.isSetUp) await commands.run("share", "click");
    else dialogs.open(new SetupDialog(services, "share"));
  }
}
