import { PLUGIN_IDS, VIEW_TYPES } from "@delta-bridge/bojubot-adapter";
import { type Problem, SessionError } from "@delta-bridge/session";
import type { App, View, Workspace, WorkspaceLeaf } from "obsidian";
import * as z from "zod/mini";
import type { OpenChat } from "./chat.ts";
import type { Panels } from "./panels.ts";
import { NO_API, NO_BOJUBOT, NO_PANEL } from "./text.ts";

/**
 * `app.plugins` is undocumented. If it is missing, we cannot say that BojuBot is turned off, or
 * open its panel for the user.
 */
const withPlugins = z.object({ plugins: z.object({ plugins: z.record(z.string(), z.unknown()) }) });
const enabledPlugins = (app: App) => withPlugins.safeParse(app).data?.plugins.plugins;

const chatLeaves = (workspace: Workspace): WorkspaceLeaf[] =>
  VIEW_TYPES.flatMap((type) => workspace.getLeavesOfType(type));

/**
 * BojuBot's loaded views. A deferred tab has no chat yet, and Obsidian's layout must not be read
 * before it is ready.
 */
export const loadedViews = (workspace: Workspace): View[] =>
  workspace.layoutReady
    ? chatLeaves(workspace).flatMap((leaf) => (leaf.isDeferred ? [] : [leaf.view]))
    : [];

/** Why there is no chat to share. */
export function whyNoChat(app: App): Problem {
  const enabled = enabledPlugins(app);
  if (enabled && !PLUGIN_IDS.some((id) => id in enabled)) return NO_BOJUBOT;
  return loadedViews(app.workspace).length > 0 ? NO_API : NO_PANEL;
}

/** Opens a chat panel in the right sidebar, if BojuBot is on and has none. */
export async function openPanel(app: App): Promise<void> {
  const { workspace } = app;
  const enabled = enabledPlugins(app) ?? {};
  const type = VIEW_TYPES[PLUGIN_IDS.findIndex((id) => id in enabled)];
  if (!type || chatLeaves(workspace).length > 0) return;
  await workspace.getRightLeaf(false)?.setViewState({ type, active: true });
}

/** If no chat is loaded, reveals one of BojuBot's deferred tabs, which loads its chat. */
export async function showHiddenChat(app: App, panels: Panels): Promise<void> {
  const [hidden] = panels.current ? [] : chatLeaves(app.workspace);
  if (hidden) await app.workspace.revealLeaf(hidden);
  panels.rescan();
}

/** The current chat, from a hidden tab if need be. Throws with the reason if there is none. */
export async function requireChat(app: App, panels: Panels): Promise<OpenChat> {
  await showHiddenChat(app, panels);
  if (!panels.current) throw new SessionError(whyNoChat(app));
  return panels.current;
}
