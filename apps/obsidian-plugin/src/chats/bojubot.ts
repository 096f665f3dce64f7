import { PLUGIN_IDS, VIEW_TYPES } from "@delta-bridge/bojubot-adapter";
import type { Problem } from "@delta-bridge/session";
import type { App, View, Workspace, WorkspaceLeaf } from "obsidian";
import * as z from "zod";

const NO_BOJUBOT: Problem = {
  code: "no_bojubot",
  cause: "BojuBot is not installed, or is turned off.",
  cure: "Install and enable BojuBot under Settings → Community plugins.",
};

const NO_PANEL: Problem = {
  code: "no_panel",
  cause: "No BojuBot chat is open.",
  cure: "Open BojuBot's chat panel, then share again.",
};

const NO_API: Problem = {
  code: "no_bojubot_api",
  cause: "This version of BojuBot does not let other plugins follow its chats.",
  cure: "Update BojuBot, which allows that from 2.15, and Delta Bridge.",
};

/** `app.plugins` is undocumented. It only chooses a message. */
const withPlugins = z.object({ plugins: z.object({ plugins: z.record(z.string(), z.unknown()) }) });

export const chatLeaves = (workspace: Workspace): WorkspaceLeaf[] =>
  VIEW_TYPES.flatMap((type) => workspace.getLeavesOfType(type));

/** A deferred tab has no chat behind it yet, and the layout is not to be read before it is ready. */
export const loadedViews = (workspace: Workspace): View[] =>
  workspace.layoutReady
    ? chatLeaves(workspace).flatMap((leaf) => (leaf.isDeferred ? [] : [leaf.view]))
    : [];

/** Why there is no chat to share. */
export function whyNoChat(app: App): Problem {
  const enabled = withPlugins.safeParse(app).data?.plugins.plugins;
  if (enabled && !PLUGIN_IDS.some((id) => id in enabled)) return NO_BOJUBOT;
  return loadedViews(app.workspace).length > 0 ? NO_API : NO_PANEL;
}
