import type { Comment, CommentTarget, Item } from "@delta-bridge/delta-cli";
import type { Session } from "@delta-bridge/session";
import { threadMarkdown } from "@delta-bridge/session/render";
import { threadOf } from "../chats/state.ts";
import { insertIntoNote } from "../notes/insert.ts";
import { openAtLines } from "../notes/open-lines.ts";
import type { InThread } from "../services.ts";
import { aboutEnding, endSharing } from "../share/ending.ts";
import { copy } from "../ui/clipboard.ts";
import type { Action } from "./action-bar.ts";
import { askMyAgent } from "./ask-agent.ts";
import { addToDraft, focusReplyBox } from "./reply-box.ts";
import { aboutMistake, replyTo } from "./text.ts";

/** Copied text is likely to be pasted into a note, so it is escaped just like inserted text. */
const markdownOf = (item: Item) => threadMarkdown([item], { after: item });

async function sentByMistake({ services, chat }: InThread, session: Session): Promise<void> {
  const thread = threadOf(session.state);
  const question = aboutEnding(thread);
  const facts = aboutMistake(thread, question.facts);
  if (await services.dialogs.ask({ ...question, subject: chat.title, facts }))
    await endSharing(session);
}

export async function messageActions(item: Item, about: InThread): Promise<Action[]> {
  const { app } = about.services.plugin;
  const session = await about.chat.session;
  const actions: Action[] = [
    { name: "Copy as Markdown", icon: "copy", run: () => copy(markdownOf(item), "Copied.") },
    {
      name: "Insert into note",
      icon: "file-input",
      run: () => insertIntoNote(app, markdownOf(item)),
    },
  ];
  if (item.kind === "user_message" && session.isOwn(item)) {
    const run = () => sentByMistake(about, session);
    actions.push({ name: "Sent by mistake?", icon: "shield-alert", run });
  }
  return actions;
}

/** `target` is what the comment refers to or, for a reply, what the first comment refers to. */
export function commentActions(
  comment: Comment,
  target: CommentTarget | null | undefined,
  about: InThread,
): Action[] {
  function reply() {
    addToDraft(about.chat, replyTo(comment));
    focusReplyBox(about.chat);
  }
  const actions: Action[] = [{ name: "Reply to comment", icon: "reply", run: reply }];
  if (target?.kind === "file") {
    const run = () => openAtLines(about, target);
    actions.push({ name: "Open at that line", icon: "file-text", run });
  }
  return [...actions, { name: "Ask my agent", icon: "bot", run: () => askMyAgent(about, comment) }];
}
