import type { Services } from "../../services.ts";
import { THREAD_VIEW } from "./tabs.ts";
import { ThreadTab } from "./thread-tab.ts";

export function registerThreadPanel(services: Services): void {
  const { plugin, onChange } = services;
  plugin.registerView(THREAD_VIEW, (leaf) => new ThreadTab(leaf, services));
  onChange(() => {
    for (const { view } of plugin.app.workspace.getLeavesOfType(THREAD_VIEW)) {
      if (view instanceof ThreadTab) view.refresh();
    }
  });
}
