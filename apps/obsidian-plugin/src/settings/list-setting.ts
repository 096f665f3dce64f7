import { Notice, type Setting } from "obsidian";
import { READING_MS } from "../ui/problem.ts";

interface ListOptions {
  text: string;
  placeholder: string;
  /** Saves the list. Returns a message if part of it was refused. */
  save(text: string): string | undefined;
  /** Resolves to a warning about the saved list, if there is one. */
  check?(signal: AbortSignal): Promise<string | undefined>;
}

interface ListBox {
  /** Changes the list as if the user had typed, and saves it. */
  edit: (change: (text: string) => string) => void;
  /** To be called before the row is removed. */
  close: () => void;
}

/**
 * A list that is saved only when the user leaves its box or closes the settings. Saving at each key
 * would make threads remember every half-typed entry permanently.
 */
export function drawListSetting(setting: Setting, options: ListOptions): ListBox {
  setting.setClass("delta-bridge-list");
  const textEl = setting.controlEl.createEl("textarea", {
    placeholder: options.placeholder,
    attr: { rows: 4, spellcheck: false, "aria-label": setting.nameEl.textContent },
  });
  const noteEl = setting.settingEl.createDiv({
    cls: "delta-bridge-list-note",
    attr: { role: "status" },
  });
  let checking = new AbortController();
  let isEdited = false;
  let refusal: string | undefined;

  function show(text: string | undefined, isWarning: boolean) {
    checking.abort();
    noteEl.setText(text ?? "");
    noteEl.toggleClass("mod-warning", isWarning);
  }

  function check() {
    const { signal } = (checking = new AbortController());
    // If the check fails, show no warning.
    void options
      .check?.(signal)
      .catch(() => undefined)
      .then((warning) => signal.aborted || show(warning, true));
  }

  function save() {
    if (!isEdited) return;
    isEdited = false;
    refusal = options.save(textEl.value);
    show(refusal, true);
    if (refusal === undefined) check();
  }

  textEl.value = options.text;
  textEl.addEventListener("input", () => {
    isEdited = true;
    show("Applies when you leave this box.", false);
  });
  textEl.addEventListener("blur", save);
  check();

  function edit(change: (text: string) => string) {
    textEl.value = change(textEl.value);
    textEl.scrollTop = textEl.scrollHeight;
    isEdited = true;
    save();
  }

  function close() {
    save();
    checking.abort();
    // The row is about to disappear, so repeat its warning in a notice.
    if (refusal) new Notice(refusal, READING_MS);
  }

  return { edit, close };
}
