import type { Workspace, WorkspaceLeaf } from "obsidian";
import { placeSchema, type Place } from "../chats/follows.ts";

export const THREAD_VIEW = "delta-bridge-thread";

/** Brings up the tab of a followed thread or, without a place, the current chat's panel. */
export async function revealThread(workspace: Workspace, place?: Place): Promise<WorkspaceLeaf> {
  // A deferred tab has no view to ask, but it has its saved state.
  const existing = workspace
    .getLeavesOfType(THREAD_VIEW)
    .find(
      (leaf) => placeSchema.safeParse(leaf.getViewState().state).data?.threadId === place?.threadId,
    );
  // A split, since a tab in the sidebar would cover BojuBot's chat.
  const leaf =
    existing ?? (place ? null : workspace.getRightLeaf(true)) ?? workspace.getLeaf("tab");
  if (!existing) await leaf.setViewState({ type: THREAD_VIEW, state: { ...place } });
  await workspace.revealLeaf(leaf);
  return leaf;
}

/** Reveals a thread, and gives it the keyboard. `id` is an item or a comment to scroll to. */
export async function showThread(workspace: Workspace, place?: Place, id?: string): Promise<void> {
  const leaf = await revealThread(workspace, place);
  workspace.setActiveLeaf(leaf, { focus: true });
  leaf.setEphemeralState({ focus: true, id });
}
