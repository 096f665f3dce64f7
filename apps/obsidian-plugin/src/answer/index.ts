import { sep } from "node:path";
import { threadOf } from "../chats/state.ts";
import type { ChatCall } from "../commands/commands.ts";
import { currentThread } from "../notes/threads.ts";
import type { Services } from "../services.ts";
import { changedFiles } from "../thread/changed-files.ts";
import { revealThread, THREAD_VIEW } from "../thread/tabs.ts";
import { ThreadTab } from "../thread/thread-tab.ts";
import { addToDraft, draftText, focusReplyBox } from "./reply-box.ts";
import { HANDING_OFF, handOffText } from "./text.ts";

/**
 * Moves the focus only if a person ran the command. Otherwise, keys that the user meant for a note
 * could end up posted.
 */
async function showReplyBox({ plugin }: Services, { chat, origin }: ChatCall): Promise<void> {
  const { workspace } = plugin.app;
  const leaf = workspace
    .getLeavesOfType(THREAD_VIEW)
    .find(({ view }) => view instanceof ThreadTab && view.chat === chat);
  if (!leaf) await revealThread(workspace);
  if (origin === "unknown") return;
  if (leaf) await workspace.revealLeaf(leaf);
  focusReplyBox(chat);
}

async function handOff(services: Services, call: ChatCall): Promise<void> {
  const { chat, origin } = call;
  await showReplyBox(services, call);
  const { view } = await currentThread(chat);
  const draft = draftText(chat);
  // Add the text only once, and add to a half-written message only if a person ran the command.
  if (draft.includes(HANDING_OFF) || (draft && origin === "unknown")) return;
  const folder = (threadOf(chat.state)?.directory ?? services.vault) + sep;
  const files = changedFiles(view).map(({ path, operation }) => ({
    path: path.startsWith(folder) ? path.slice(folder.length) : path,
    operation,
  }));
  addToDraft(chat, handOffText(files));
}

/** Registers the commands that open the reply box. */
export function registerAnswering(services: Services): void {
  services.commands.defineForChat("post", (call) => showReplyBox(services, call));
  services.commands.defineForChat("hand-off", (call) => handOff(services, call));
}
