// Focus and key handling for dialogs.

const FIELD = ':is(textarea, input:is([type="text"], [type="search"], :not([type]))):read-write';

/** Takes the focus from every control. Tab goes to the first one. */
export function focusNothing(modalEl: HTMLElement): void {
  modalEl.tabIndex = -1;
  modalEl.focus();
}

/** Focuses the dialog's first text field, now or once it is drawn, unless the user has moved on. */
export function focusField(modalEl: HTMLElement): void {
  const observer = new MutationObserver(look);
  function look() {
    const { activeElement, body } = modalEl.doc;
    if (activeElement !== modalEl && activeElement !== body) return;
    const fields = Array.from(modalEl.querySelectorAll<HTMLElement>(FIELD));
    const fieldEl = fields.find((el) => el.checkVisibility());
    if (!fieldEl) return;
    fieldEl.focus();
    observer.disconnect();
  }
  focusNothing(modalEl);
  observer.observe(modalEl, { childList: true, subtree: true });
  look();
}

/**
 * Ignores an Enter that is still held down from opening a dialog or a page, so that it confirms
 * nothing.
 */
export function ignoreHeldEnter(modalEl: HTMLElement): void {
  function onKey(event: KeyboardEvent) {
    const { key, repeat, ctrlKey, metaKey } = event;
    if (key !== "Enter" || !repeat) return;
    const isNewLine = modalEl.doc.activeElement?.tagName === "TEXTAREA" && !ctrlKey && !metaKey;
    if (!isNewLine) event.preventDefault();
    event.stopPropagation();
  }
  modalEl.addEventListener("keydown", onKey, { capture: true });
}

/** Calls `run` on Enter, except for the Enter that confirms a character in an input method. */
export function onEnter(inputEl: HTMLElement, run: () => unknown): void {
  inputEl.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    run();
  });
}
