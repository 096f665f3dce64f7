import { explain, type Session, type SessionState } from "@delta-bridge/session";
import { type App, ButtonComponent } from "obsidian";
import { connectedOf, isRecording, threadOf } from "../chats/state.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { copyLink } from "../ui/clipboard.ts";
import { avatar, whenChanged } from "../ui/dom.ts";
import { drawFacts } from "../ui/facts.ts";
import { onEnter } from "../ui/keyboard.ts";
import { drawFold } from "../ui/long-list.ts";
import { describeProblem, reported, showProblem } from "../ui/problem.ts";
import {
  aboutInviting,
  aboutRemoving,
  ADDRESS_HINT,
  LIST_IS_PARTIAL,
  peopleOf,
  type Person,
  readInvitees,
  whoElse,
  whyNoInviting,
} from "./text.ts";

function drawPeople(el: HTMLElement, people: Person[]): void {
  for (const { name, standing, label, detail } of people) {
    const rowEl = el.createEl("li", { attr: { "data-standing": standing } });
    avatar(rowEl, name);
    const personEl = rowEl.createDiv("delta-bridge-person");
    personEl.createDiv({ text: name });
    personEl.createDiv({ cls: "delta-bridge-standing", text: label });
    if (detail) personEl.createDiv({ cls: "delta-bridge-person-detail", text: detail });
  }
}

/** Who is in a thread or invited to it, a field to invite more, and how to remove someone. */
export class PeopleDialog extends ChatDialog {
  readonly #session: Session;
  readonly #openInDelta: (link: string) => unknown;
  /** Addresses that were entered, and that Delta has not answered for. */
  readonly #asked = new Set<string>();
  #unsubscribe: (() => void) | undefined;
  #show: (() => void) | undefined;

  constructor(app: App, title: string, session: Session, openInDelta: (link: string) => unknown) {
    super(app, title);
    this.#openInDelta = openInDelta;
    this.#session = session;
  }

  override onOpen(): void {
    const session = this.#session;
    const { bodyEl, buttonsEl } = this.page("People");
    const formEl = bodyEl.createDiv();
    const noteEl = bodyEl.createDiv("delta-bridge-note");
    const listEl = bodyEl.createEl("ul", {
      cls: "delta-bridge-persons",
      attr: { "aria-label": "People", "aria-live": "polite" },
    });
    const showPeople = whenChanged(listEl, drawPeople);
    const showFacts = whenChanged(bodyEl.createDiv("delta-bridge-summary"), drawFacts);
    this.#drawForm(formEl);
    if (threadOf(session.state)?.role === "owner") {
      drawFold(bodyEl, "Remove someone", (foldEl) =>
        drawFacts(foldEl.createDiv(), aboutRemoving(threadOf(session.state)?.url)),
      );
    }
    const { buttonEl: openEl } = new ButtonComponent(buttonsEl).setButtonText("Open in Delta");
    const { buttonEl: copyEl } = new ButtonComponent(buttonsEl).setButtonText("Copy link");
    new ButtonComponent(buttonsEl).setButtonText("Done").onClick(() => this.close());

    this.#show = (state: SessionState = session.state) => {
      const thread = threadOf(state);
      if (!thread) return;
      const { url } = thread;
      const refusal = whyNoInviting(thread, isRecording(state));
      formEl.toggle(refusal === undefined);
      noteEl.setText(refusal ?? aboutInviting(thread));
      showPeople(peopleOf(thread, connectedOf(state)?.people ?? [], [...this.#asked]));
      showFacts([...whoElse(thread), LIST_IS_PARTIAL]);
      openEl.toggle(url !== null);
      openEl.onclick = () => url && this.#openInDelta(url);
      copyEl.toggle(url !== null);
      copyEl.onclick = () => url && reported(copyLink(url));
    };
    this.#unsubscribe = session.subscribe(this.#show);
    this.#show();
  }

  override onClose(): void {
    this.#unsubscribe?.();
  }

  #drawForm(el: HTMLElement): void {
    const rowEl = el.createDiv("delta-bridge-link");
    const inputEl = rowEl.createEl("input", {
      type: "text",
      placeholder: ADDRESS_HINT,
      attr: { "aria-label": "Invite people", spellcheck: false },
    });
    const mistakeEl = el.createDiv({ cls: "delta-bridge-mistake", attr: { role: "status" } });
    const problemEl = el.createDiv();

    const submit = async () => {
      const { invite, mistake = "" } = readInvitees(inputEl.value);
      mistakeEl.setText(mistake);
      inputEl.focus();
      if (invite.length === 0) return;
      inputEl.value = "";
      problemEl.empty();
      try {
        await this.#invite(invite);
      } catch (error) {
        if (el.isConnected) problemEl.setText(describeProblem(explain(error)));
        else showProblem(explain(error));
        inputEl.value = [...invite, inputEl.value].filter(Boolean).join(", ");
      }
    };
    inputEl.addEventListener("input", () => mistakeEl.empty());
    onEnter(inputEl, submit);
    new ButtonComponent(rowEl).setButtonText("Invite").setCta().onClick(submit);
  }

  /** Closing the dialog does not take an invitation back. */
  async #invite(emails: string[]): Promise<void> {
    for (const email of emails) this.#asked.add(email);
    this.#show?.();
    try {
      await this.#session.share({ invite: emails });
    } finally {
      for (const email of emails) this.#asked.delete(email);
      this.#show?.();
    }
  }
}
