import type { Chat } from "../../chats/chat.ts";
import type { Services } from "../../services.ts";
import type { ActionId } from "../../wording/actions.ts";
import { THREAD_VIEW } from "./tabs.ts";
import { ThreadTab } from "./thread-tab.ts";

export function registerThreadPanel({
  plugin,
  panels,
  follows,
  actions,
  onChange,
}: Services): void {
  const run = (id: ActionId, chat: Chat): void => void actions.run(id, "click", chat);
  plugin.registerView(THREAD_VIEW, (leaf) => new ThreadTab(leaf, { panels, follows, run }));
  onChange(() => {
    for (const { view } of plugin.app.workspace.getLeavesOfType(THREAD_VIEW)) {
      if (view instanceof ThreadTab) view.refresh();
    }
  });
}
