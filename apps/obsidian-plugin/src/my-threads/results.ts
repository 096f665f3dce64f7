import { threadTitle } from "../chats/text.ts";
import { COMMANDS } from "../commands/list.ts";
import { openJoin } from "../join/index.ts";
import type { Services } from "../services.ts";
import { button, iconButton } from "../ui/dom.ts";
import { reported } from "../ui/problem.ts";
import { openThread, showInDelta } from "./open.ts";
import { chatShowing, myThreads } from "./threads.ts";

/** A thread that was found, by a search or from a note. */
export interface Result {
  threadId: string;
  reference: string;
  title: string | null;
  detail: string;
  /** Default: true. */
  isUploaded?: boolean;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Lets the arrow keys move through a dialog's field and its results. */
export function stepWithArrows(el: HTMLElement): void {
  el.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    const stops = Array.from(el.querySelectorAll<HTMLElement>("input, li > :first-child"));
    const { activeElement } = el.doc;
    const current = activeElement?.closest("li")?.firstElementChild ?? activeElement;
    stops[stops.findIndex((stop) => stop === current) + step]?.focus();
  });
}

/** Draws threads with buttons to open, join or show in Delta. `close` closes their dialog. */
export function drawResults(
  el: HTMLElement,
  results: Result[],
  { services, close }: { services: Services; close: () => void },
): void {
  const listEl = el.createEl("ul", { cls: "delta-bridge-results" });
  for (const { threadId, reference, detail, isUploaded = true, ...result } of results) {
    const title = threadTitle(result.title ?? undefined);
    async function open() {
      close();
      const own = (await myThreads(services)).filter(({ thread }) => thread?.id === threadId);
      const chatId = own.map(chatShowing).find(Boolean) ?? null;
      await openThread(services, { threadId, reference, title }, chatId);
    }
    const rowEl = listEl.createEl("li");
    const openEl = button(rowEl, "", () => reported(open()));
    openEl.createSpan({ cls: "delta-bridge-name", text: title });
    if (detail) openEl.createSpan({ cls: "delta-bridge-hint", text: detail });
    if (!isUploaded) continue;
    iconButton(rowEl, COMMANDS.join.icon, COMMANDS.join.name, () => {
      close();
      openJoin(services, services.commands.callFrom("click"), reference);
    });
    const { icon, name } = COMMANDS["open-in-delta"];
    iconButton(rowEl, icon, name, () => showInDelta(services, reference));
  }
}
