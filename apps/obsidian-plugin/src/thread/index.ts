import type { Workspace } from "obsidian";
import type { Services } from "../services.ts";
import { revealThread, showThread, THREAD_VIEW } from "./tabs.ts";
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
  // An agent that runs a command must not take the keyboard from someone who is typing.
  commands.defineForChat("show-thread", ({ origin }) =>
    origin === "unknown" ? revealThread(workspace) : showThread(workspace),
  );
  commands.defineForChat("find", async ({ chat, origin }) => {
    const tabs = [workspace.getActiveViewOfType(ThreadTab), ...threadTabs(workspace)];
    const leaf = tabs.find((tab) => tab?.chat === chat)?.leaf ?? (await revealThread(workspace));
    await workspace.revealLeaf(leaf);
    if (origin === "unknown" || !(leaf.view instanceof ThreadTab)) return;
    workspace.setActiveLeaf(leaf);
    leaf.view.openFind();
  });
  commands.defineForChat("stop-turn", async ({ session, origin, ask }) => {
    if (origin === "click" || (await ask(ABOUT_STOPPING_TURN))) await session.stopTurn();
  });
}
