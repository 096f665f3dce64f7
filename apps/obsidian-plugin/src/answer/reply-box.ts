import { explain } from "@delta-bridge/session";
import type { OpenChat } from "../chats/chat.ts";
import type { InThread } from "../services.ts";
import { iconButton } from "../ui/dom.ts";
import { describeProblem } from "../ui/problem.ts";
import { HOW_TO_POST, postedNote, withParagraph } from "./text.ts";

/** An unposted reply. Each chat has its own, which is kept while the panel shows another chat. */
interface Draft {
  text: string;
  isPosting: boolean;
  /** The boxes that show it. A thread can be open in several tabs. */
  boxes: { inputEl: HTMLTextAreaElement; noteEl: HTMLElement }[];
}

const drafts = new WeakMap<OpenChat, Draft>();

function draftOf(chat: OpenChat): Draft {
  const draft = drafts.get(chat) ?? { text: "", isPosting: false, boxes: [] };
  drafts.set(chat, draft);
  return draft;
}

/** Brings every box up to date. */
function show({ text, isPosting, boxes }: Draft, note = ""): void {
  for (const { inputEl, noteEl } of boxes) {
    inputEl.readOnly = isPosting;
    noteEl.setText(note);
    if (inputEl.value !== text) inputEl.value = text;
  }
}

export const draftText = (chat: OpenChat): string => draftOf(chat).text;

function caretToEnd(inputEl: HTMLTextAreaElement): void {
  inputEl.setSelectionRange(inputEl.value.length, inputEl.value.length);
  inputEl.scrollTop = inputEl.scrollHeight;
}

/** Adds a paragraph after what is typed already. It does not move the focus. */
export function addToDraft(chat: OpenChat, paragraph: string): void {
  const draft = draftOf(chat);
  draft.text = withParagraph(draft.text, paragraph);
  show(draft, HOW_TO_POST);
  for (const { inputEl } of draft.boxes) caretToEnd(inputEl);
}

/** Focuses the chat's visible reply box, with the caret at the end. */
export function focusReplyBox(chat: OpenChat): void {
  const inputEl = draftOf(chat).boxes.findLast((box) => box.inputEl.offsetParent)?.inputEl;
  if (!inputEl) return;
  inputEl.focus();
  caretToEnd(inputEl);
}

/**
 * Creates the box that posts a message outside any turn. If posting fails, the text stays in it.
 */
export function createReplyBox(el: HTMLElement, { chat }: InThread, onPosted: () => void): void {
  const draft = draftOf(chat);
  const boxEl = el.createDiv("delta-bridge-reply");
  const inputEl = boxEl.createEl("textarea", {
    placeholder: "Reply without taking over",
    attr: { rows: 1, "aria-label": "Reply" },
  });
  const noteEl = el.createDiv({ cls: "delta-bridge-hint", attr: { role: "status" } });
  iconButton(boxEl, "send-horizontal", "Post reply", post);
  draft.boxes = [...draft.boxes.filter((box) => box.inputEl.isConnected), { inputEl, noteEl }];
  show(draft);

  async function post() {
    const { text } = draft;
    if (draft.isPosting || !text.trim()) return;
    draft.isPosting = true;
    show(draft);
    try {
      const session = await chat.session;
      const { masked } = await session.previewPost(text);
      await session.post(text);
      // Keep any text that was added during the post, such as a quote, for the next message.
      draft.text = draft.text.slice(text.trimEnd().length).trimStart();
      draft.isPosting = false;
      show(draft, postedNote(session.state, masked));
      onPosted();
    } catch (error) {
      draft.isPosting = false;
      show(draft);
      noteEl.setText(describeProblem(explain(error)));
    }
  }

  inputEl.addEventListener("input", () => {
    draft.text = inputEl.value;
    show(draft, draft.text.includes("\n") ? HOW_TO_POST : "");
  });
  inputEl.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void post();
  });
}
