import { type Chat as BojuBotChat, VIEW_TYPES } from "@delta-bridge/bojubot-adapter";
import type { Comment } from "@delta-bridge/delta-cli";
import { type Agent, SessionError } from "@delta-bridge/session";
import { Notice, type Workspace } from "obsidian";
import { threadOf } from "../chats/state.ts";
import { ask } from "../notes/ask.ts";
import type { InThread } from "../services.ts";
import { ATTACHED, CANNOT_ATTACH, commentLabel } from "./text.ts";

const takesAttachments = (agent: Agent): agent is BojuBotChat => "attach" in agent;

/**
 * Focuses BojuBot's panel if there is only one. With several, we cannot tell which has the chat.
 */
async function revealOnlyPanel(workspace: Workspace): Promise<void> {
  const [leaf, another] = VIEW_TYPES.flatMap((type) => workspace.getLeavesOfType(type));
  if (!leaf || another) return;
  await workspace.revealLeaf(leaf);
  leaf.view.containerEl.querySelector("textarea")?.focus();
}

/**
 * Attaches a comment to the user's next prompt. A followed thread has no agent, so its comment goes
 * to an unshared chat, from which it cannot leak into another thread.
 */
export async function askMyAgent({ services, chat }: InThread, comment: Comment): Promise<void> {
  const text = (await chat.session).quoteForAgent(comment);
  const isFollowed = threadOf(chat.state)?.role === "follower";
  const { agent } = isFollowed ? await ask(services, chat) : chat;
  await revealOnlyPanel(services.plugin.app.workspace);
  const isAttached = takesAttachments(agent) && agent.attach?.(text, commentLabel(comment));
  if (!isAttached) throw new SessionError(CANNOT_ATTACH);
  if (!isFollowed) new Notice(ATTACHED);
}
