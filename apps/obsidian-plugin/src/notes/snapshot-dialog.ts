import { explain, type Problem, type Session } from "@delta-bridge/session";
import { type App, ButtonComponent, Notice, Setting } from "obsidian";
import { postedNote } from "../answer/text.ts";
import type { OpenChat } from "../chats/chat.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { drawFacts } from "../ui/facts.ts";
import { describeProblem } from "../ui/problem.ts";
import { list, type Fact } from "../ui/words.ts";
import type { Snapshot } from "./snapshot.ts";

type Preview = Awaited<ReturnType<Session["previewPost"]>>;

/** What will be posted, and where. */
export interface Posting {
  snapshot: Snapshot;
  preview: Preview;
  /**
   * The threads to choose from. `preview` is for the chosen one, since each has its own masking
   * patterns.
   */
  chats: [OpenChat, ...OpenChat[]];
  /** The facts to show about posting. Default: those for a copy of a file. */
  about?: Fact[];
}

const CHANGED: Problem = {
  code: "preview_changed",
  cause: "Your privacy settings have changed what would be posted.",
  cure: "Read the preview again, then post.",
};

const ABOUT_COPY: Fact[] = [
  { icon: "users", text: "Everyone in the thread sees this copy. Later edits do not change it." },
];

function factsOf({ snapshot, preview, about = ABOUT_COPY }: Posting): Fact[] {
  const { images } = snapshot;
  const masked = [...(snapshot.masked ?? []), ...preview.masked];
  const facts = [...about];
  if (masked.length > 0) {
    facts.push({ icon: "eye-off", text: `Masked: ${list([...new Set(masked)])}.` });
  }
  if (images.length > 0) {
    const text = "Nothing in an image is masked, including metadata such as where it was taken.";
    facts.push({ icon: "triangle-alert", text, caution: true });
  }
  return facts;
}

/** Shows exactly what would be posted, and posts only that. */
export class SnapshotDialog extends ChatDialog {
  #posting: Posting;
  #chat: OpenChat;

  constructor(app: App, posting: Posting) {
    const [first, another] = posting.chats;
    super(app, another ? undefined : first.title);
    this.#posting = posting;
    this.#chat = first;
  }

  override onOpen(): void {
    this.#draw();
  }

  #draw(problem?: Problem): void {
    const { snapshot, preview, chats } = this.#posting;
    const { bodyEl, buttonsEl } = this.page(`Post ${snapshot.kind}`);
    if (problem) bodyEl.append(describeProblem(problem));
    const { buttonEl } = new ButtonComponent(buttonsEl)
      .setButtonText("Post")
      .setCta()
      .onClick(() => {
        buttonEl.disabled = true;
        return this.#post().catch((error: unknown) => this.#draw(explain(error)));
      });
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());

    if (chats.length > 1) this.#drawChoice(bodyEl);
    if (snapshot.privateReason) {
      buttonEl.disabled = true;
      new Setting(bodyEl.createDiv("delta-bridge-flagged"))
        .setName("Post it anyway")
        .setDesc(`${snapshot.privateReason}. This file is normally kept out of threads.`)
        .addToggle((toggle) => {
          toggle.onChange((isAllowed) => (buttonEl.disabled = !isAllowed));
          toggle.toggleEl.ariaLabel = "Post it anyway";
        });
    }
    const previewEl = bodyEl.createDiv({
      cls: "delta-bridge-paths delta-bridge-snapshot",
      text: preview.text,
      attr: { tabindex: 0, role: "region", "aria-label": "Preview" },
    });
    for (const { mimeType, data } of snapshot.images) {
      const src = `data:${mimeType};base64,${data}`;
      previewEl.createEl("img", { attr: { src, alt: "The image to post" } });
    }
    drawFacts(bodyEl.createDiv(), factsOf(this.#posting));
  }

  #drawChoice(el: HTMLElement): void {
    const { chats } = this.#posting;
    new Setting(el).setName("Thread").addDropdown((control) => {
      control
        .addOptions(Object.fromEntries(chats.map(({ title }) => title).entries()))
        .setValue(String(chats.indexOf(this.#chat)))
        .onChange((index) => this.#choose(chats[Number(index)] ?? this.#chat));
      control.selectEl.ariaLabel = "Thread";
    });
  }

  async #choose(chat: OpenChat): Promise<void> {
    this.#chat = chat;
    const { text, images } = this.#posting.snapshot;
    // Ignore a failure here: posting makes the preview again, and reports it.
    const preview = await chat.session
      .then((session) => session.previewPost(text, { images }))
      .catch(() => undefined);
    if (!preview || this.#chat !== chat || preview.text === this.#posting.preview.text) return;
    this.#posting = { ...this.#posting, preview };
    this.#draw();
  }

  async #post(): Promise<void> {
    const { text, images } = this.#posting.snapshot;
    const session = await this.#chat.session;
    const preview = await session.previewPost(text, { images });
    if (!this.containerEl.isConnected) return;
    if (preview.text !== this.#posting.preview.text) {
      this.#posting = { ...this.#posting, preview };
      this.#draw(CHANGED);
      return;
    }
    await session.post(text, { images });
    this.close();
    new Notice(postedNote(session.state, []) || "Posted.");
  }
}
