import { explain, findThreads, type FoundThread, type FoundThreads } from "@delta-bridge/session";
import type { Services } from "../services.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { onEnter } from "../ui/keyboard.ts";
import { describeProblem } from "../ui/problem.ts";
import { count } from "../ui/words.ts";
import { drawResults, type Result, stepWithArrows } from "./results.ts";

/** Each search starts processes, so it waits for a pause in typing. */
const PAUSE_MS = 400;

const toResult = (thread: FoundThread): Result => ({
  ...thread,
  detail: thread.isUploaded ? (thread.isArchived ? "Archived in Delta" : "") : "Not uploaded",
});

function summaryOf({ threads, isCut }: FoundThreads, query: string): string {
  if (isCut) return `The first ${count(threads.length, "thread")}. Add a word to narrow them down.`;
  if (threads.length > 0) return `${count(threads.length, "thread")} on this computer.`;
  return `Delta has no ${query.trim() ? "matching " : ""}threads on this computer.`;
}

/** Searches the threads that Delta has on this computer, whichever program made them. */
export class SearchDialog extends ChatDialog {
  readonly #services: Services;
  #search = new AbortController();
  #timer: number | undefined;

  constructor(services: Services) {
    super(services.plugin.app, undefined);
    this.#services = services;
  }

  override onOpen(): void {
    const services = this.#services;
    const { bodyEl, buttonsEl } = this.page("Search threads");
    buttonsEl.remove();
    bodyEl.addClass("delta-bridge-search");
    const inputEl = bodyEl.createDiv("delta-bridge-link").createEl("input", {
      type: "text",
      placeholder: "Words in a title or a message",
      attr: { "aria-label": "Search threads", spellcheck: false },
    });
    const statusEl = bodyEl.createDiv({ cls: "delta-bridge-note", attr: { role: "status" } });
    const resultsEl = bodyEl.createDiv();

    const search = async () => {
      const signal = this.#restart();
      const query = inputEl.value;
      statusEl.setText("Asking Delta…");
      const found = await findThreads(query, { delta: services.device.delta, signal }).catch(
        explain,
      );
      if (signal.aborted) return;
      if (resultsEl.contains(bodyEl.doc.activeElement)) inputEl.focus();
      resultsEl.empty();
      statusEl.setText("threads" in found ? summaryOf(found, query) : "");
      if (!("threads" in found)) resultsEl.append(describeProblem(found));
      else
        drawResults(resultsEl, found.threads.map(toResult), {
          services,
          close: () => this.close(),
        });
    };
    inputEl.addEventListener("input", () => {
      this.#restart();
      statusEl.setText("Asking Delta…");
      this.#timer = window.setTimeout(() => void search(), PAUSE_MS);
    });
    onEnter(inputEl, search);
    stepWithArrows(bodyEl);
    void search();
  }

  override onClose(): void {
    this.#restart();
  }

  /** Cancels the running or scheduled search, and returns the signal for the next one. */
  #restart(): AbortSignal {
    window.clearTimeout(this.#timer);
    this.#search.abort();
    this.#search = new AbortController();
    return this.#search.signal;
  }
}
