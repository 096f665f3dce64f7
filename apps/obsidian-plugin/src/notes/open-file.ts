import { Notice } from "obsidian";
import type { OpenChat } from "../chats/chat.ts";
import { connectedOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { locate } from "./locate.ts";

/** Opens this computer's copy of a changed file, for a thread that has no shared folder. */
export async function openFile({ vault, review }: Services, remote: string, chat: OpenChat) {
  const isOwn = connectedOf(chat.state)?.thread.role === "owner";
  const path = await locate(remote, { vault, working: isOwn ? chat.agent.directory : undefined });
  if (path) await review.open(path);
  else new Notice("That file is not in this vault.");
}
