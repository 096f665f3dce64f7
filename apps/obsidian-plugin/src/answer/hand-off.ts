import { sep } from "node:path";
import { inertLine } from "@delta-bridge/session/render";
import type { OpenChat } from "../chats/chat.ts";
import { threadOf } from "../chats/state.ts";
import { currentThread } from "../notes/threads.ts";
import type { Services } from "../services.ts";
import { changedFiles } from "../thread/changed-files.ts";
import { PostDialog } from "./post-dialog.ts";

const OPERATIONS = new Map([
  ["add", " (new)"],
  ["delete", " (deleted)"],
]);

/** The post box, filled in with the files changed. The caret is where the next steps go. */
export async function handOffDialog(services: Services, chat: OpenChat): Promise<PostDialog> {
  const { view } = await currentThread(chat);
  const folder = (threadOf(chat.state)?.directory ?? services.vault) + sep;
  const shorten = (path: string) => (path.startsWith(folder) ? path.slice(folder.length) : path);
  const files = changedFiles(view).map(
    ({ path, operation }) => `- ${inertLine(shorten(path))}${OPERATIONS.get(operation) ?? ""}`,
  );
  const changed = files.length > 0 ? `Files changed:\n${files.join("\n")}\n\n` : "";
  const about = { session: await chat.session, title: chat.title };
  const text = `Handing off.\n\n${changed}What comes next:\n- `;
  return new PostDialog(services.plugin.app, about, { heading: "Hand off", text });
}
