import type { Workspace } from "obsidian";
import type { Services } from "../services.ts";
import { showThread, THREAD_VIEW } from "./tabs.ts";
import { ABOUT_STOPPING_TURN } from "./text.ts";
import { ThreadTab } from "./thread-tab.ts";

const threadTabs = (workspace: Workspace): ThreadTab[] =>
  workspace
    .getLeavesOfType(THREAD_VIEW)
    .flatMap(({ view }) => (view instanceof ThreadTab ? view : []));

/** The chat of the thread tab that has the focus, and those of all thread tabs. */
export const chatsInTabs = (workspace: Workspace) => ({
  active: workspace.getActiveViewOfType(ThreadTab)?.chat,
  all: threadTabs(workspace).flatMap(({ chat }) => chat ?? []),
});

export function registerThreadPanel(services: Services): void {
  const { plugin, commands, onChange } = services;
  const { workspace } = plugin.app;
  plugin.registerView(THREAD_VIEW, (leaf) => new ThreadTab(leaf, services));
  onChange(() => threadTabs(workspace).forEach((tab) => tab.refresh()));
  commands.defineForChat("show-thread", () => showThread(workspace));
  commands.defineForChat("stop-turn", async ({ session, origin, ask }) => {
    if (origin === "click" || (await ask(ABOUT_STOPPING_TURN))) await session.stopTurn();
  });
}
