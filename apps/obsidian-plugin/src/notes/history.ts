import { type ChangingThread, explain, fileHistory, type FileHistory } from "@delta-bridge/session";
import { ButtonComponent, type TFile } from "obsidian";
import { threadOf } from "../chats/state.ts";
import { COMMANDS } from "../commands/list.ts";
import { drawResults, type Result, stepWithArrows } from "../my-threads/results.ts";
import type { Services } from "../services.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { describeProblem } from "../ui/problem.ts";

const NONE = "This computer has no record of a thread that changed it.";
const LIMITS =
  "This covers edits by agents on this computer. It leaves out teammates' edits, shell commands, files kept out of a thread, and what Delta Bridge 0.1 recorded.";

const historyOf = ({ vault, device }: Services): FileHistory =>
  fileHistory({ scope: vault, delta: device.delta });

/** Keeps the record of changed notes in step with renames and deletions in Obsidian. */
export function followNotes(services: Services): void {
  const { plugin, folders } = services;
  const { vault } = plugin.app;
  const history = historyOf(services);
  const onDisk = (path: string) => folders.paths.onDisk(path);
  plugin.registerEvent(
    vault.on("rename", ({ path }, from) => history.moved({ from: onDisk(from), to: onDisk(path) })),
  );
  plugin.registerEvent(vault.on("delete", ({ path }) => history.moved({ from: onDisk(path) })));
}

function toResult({ panels }: Services, thread: ChangingThread): Result {
  const chat = panels.chats.find(({ state }) => threadOf(state)?.id === thread.threadId);
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  const when = new Date(thread.recordedAtMs).toLocaleString(undefined, format);
  return {
    ...thread,
    title: chat?.agent.title ?? thread.title,
    detail: `Recorded ${when}`,
  };
}

/** The threads in which an agent on this computer changed a note. */
export class NoteThreadsDialog extends ChatDialog {
  readonly #services: Services;
  readonly #file: TFile;

  constructor(services: Services, file: TFile) {
    super(services.plugin.app, file.path);
    this.#services = services;
    this.#file = file;
  }

  override onOpen(): void {
    const { bodyEl, buttonsEl } = this.page(COMMANDS["note-threads"].name);
    void this.#draw(bodyEl.createDiv({ attr: { "aria-live": "polite" } }));
    bodyEl.createDiv({ cls: "delta-bridge-note", text: LIMITS });
    new ButtonComponent(buttonsEl).setButtonText("Done").onClick(() => this.close());
    stepWithArrows(this.modalEl);
  }

  async #draw(el: HTMLElement): Promise<void> {
    const services = this.#services;
    const path = services.folders.paths.onDisk(this.#file.path);
    const threads = await services.catchUp
      .giveWay((free) => free.then(() => historyOf(services).threadsThatChanged(path)))
      .catch(explain);
    if (!Array.isArray(threads)) el.append(describeProblem(threads));
    else if (threads.length === 0) el.createDiv({ cls: "delta-bridge-lead", text: NONE });
    else {
      const results = threads.map((thread) => toResult(services, thread));
      drawResults(el, results, { services, close: () => this.close() });
    }
  }
}
