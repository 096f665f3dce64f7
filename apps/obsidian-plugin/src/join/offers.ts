import type { FoundThreads } from "@delta-bridge/session";
import type { DropdownComponent, Setting } from "obsidian";
import { threadTitle } from "../chats/text.ts";

/** A longer title would make the dropdown overflow its row. */
const MAX_TITLE_LENGTH = 60;

function shortened(title: string): string {
  if (title.length <= MAX_TITLE_LENGTH) return title;
  return `${title.slice(0, MAX_TITLE_LENGTH).toWellFormed()}…`;
}

function promptFor(found: FoundThreads | undefined, offered: number): string {
  if (!found) return "Delta did not list its threads";
  if (offered === 0) return "Delta lists none to join";
  return found.isCut ? "The first threads that Delta lists…" : "Threads that Delta lists…";
}

/**
 * Draws a dropdown of Delta's threads that fills in the link field. `listing` resolves to undefined
 * if listing failed. The row is drawn at once, so that the layout does not shift when it fills.
 */
export function drawOffers(
  row: Setting,
  listing: Promise<FoundThreads | undefined>,
  linkEl: HTMLInputElement,
): void {
  row.setName("Or choose one").setClass("delta-bridge-wide");
  row.addDropdown((control) => void fill(control));

  async function fill(control: DropdownComponent) {
    const { selectEl } = control;
    selectEl.addClass("delta-bridge-offers");
    selectEl.ariaLabel = row.nameEl.textContent;
    control.addOptions({ "": "Asking Delta…" });
    selectEl.disabled = true;

    const found = await listing;
    const threads = found?.threads.filter(({ isUploaded }) => isUploaded) ?? [];
    selectEl.empty();
    control.addOptions({ "": promptFor(found, threads.length) });
    selectEl.disabled = threads.length === 0;
    for (const { reference, title, isArchived } of threads) {
      const name = shortened(threadTitle(title ?? undefined));
      control.addOptions({ [reference]: isArchived ? `${name} (archived)` : name });
    }
    const followField = () => {
      const isOffered = threads.some(({ reference }) => reference === linkEl.value);
      control.setValue(isOffered ? linkEl.value : "");
    };
    followField();
    linkEl.addEventListener("input", followField);
    control.onChange((reference) => {
      linkEl.value = reference;
      linkEl.dispatchEvent(new Event("input"));
    });
  }
}
