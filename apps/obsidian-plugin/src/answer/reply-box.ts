import { explain } from "@delta-bridge/session";
import type { OpenChat } from "../chats/chat.ts";
import type { InThread } from "../services.ts";
import { postedNote } from "../thread/text.ts";
import { iconButton } from "../ui/dom.ts";
import { describeProblem } from "../ui/problem.ts";

/** What was typed stays with its own chat while the panel shows another. */
const drafts = new WeakMap<OpenChat, string>();

/** Posts outside any turn. If a message cannot be saved, it stays where it was typed. */
export function createReplyBox(el: HTMLElement, { chat }: InThread, onPosted: () => void): void {
  const boxEl = el.createDiv("delta-bridge-reply");
  const inputEl = boxEl.createEl("textarea", {
    placeholder: "Reply without taking over",
    attr: { rows: 1, "aria-label": "Reply" },
  });
  const noteEl = el.createDiv({ cls: "delta-bridge-hint", attr: { role: "status" } });
  iconButton(boxEl, "send-horizontal", "Post reply", post);

  async function post() {
    const text = inputEl.value;
    if (inputEl.readOnly || !text.trim()) return;
    inputEl.readOnly = true;
    try {
      const session = await chat.session;
      const { masked } = await session.previewPost(text);
      await session.post(text);
      inputEl.value = "";
      drafts.delete(chat);
      noteEl.setText(postedNote(session.state, masked));
      onPosted();
    } catch (error) {
      noteEl.setText(describeProblem(explain(error)));
    }
    inputEl.readOnly = false;
  }

  inputEl.value = drafts.get(chat) ?? "";
  inputEl.addEventListener("input", () => {
    drafts.set(chat, inputEl.value);
    noteEl.empty();
  });
  inputEl.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void post();
  });
}
