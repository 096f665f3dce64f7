import { setIcon, setTooltip } from "obsidian";

export function icon(el: HTMLElement, name: string): HTMLElement {
  const iconEl = el.createSpan("delta-bridge-icon");
  setIcon(iconEl, name);
  return iconEl;
}

export function button(el: HTMLElement, text: string, onClick: () => unknown, cls = "") {
  const buttonEl = el.createEl("button", { text });
  buttonEl.className = cls;
  buttonEl.addEventListener("click", () => void onClick());
  return buttonEl;
}

export function iconButton(el: HTMLElement, name: string, label: string, onClick: () => unknown) {
  const buttonEl = button(el, "", onClick, "clickable-icon");
  setIcon(buttonEl, name);
  setTooltip(buttonEl, label);
  return buttonEl;
}

const HUES = 5;

/** A person's initial, always in the same colour. */
export function avatar(el: HTMLElement, name: string): void {
  const [initial = "?"] = name.toUpperCase();
  const hue = initial.charCodeAt(0) % HUES;
  const attr = { "data-hue": hue, "aria-hidden": true };
  el.createSpan({ cls: "delta-bridge-avatar", text: initial, attr });
}

/**
 * Redraws only when the value has changed, since replacing a button under the pointer loses a
 * click.
 */
export function whenChanged<T>(el: HTMLElement, draw: (el: HTMLElement, value: T) => void) {
  let drawn: string | undefined | null = null;
  return (value: T): void => {
    const key = JSON.stringify(value);
    if (key === drawn) return;
    drawn = key;
    el.empty();
    draw(el, value);
  };
}

/** A `<details>` element. The caller fills its body in `onToggle`, only while it is open. */
export function fold(el: HTMLElement, onToggle: () => void) {
  const foldEl = el.createEl("details");
  foldEl.addEventListener("toggle", onToggle);
  const summaryEl = foldEl.createEl("summary");
  const labelEl = summaryEl.createSpan("delta-bridge-label");
  icon(summaryEl, "chevron-right").addClass("mod-chevron");
  return { foldEl, labelEl, bodyEl: foldEl.createDiv("delta-bridge-folded") };
}
