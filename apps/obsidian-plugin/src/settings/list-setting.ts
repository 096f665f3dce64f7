import { Notice, type Setting } from "obsidian";
import { READING_MS } from "../ui/problem.ts";

interface ListOptions {
  text: string;
  placeholder: string;
  /** Saves the list, and returns what of it was refused, if anything. */
  save(text: string): string | undefined;
  /** What the user should know about the list as it is saved. */
  check?(signal: AbortSignal): Promise<string | undefined>;
}

interface ListBox {
  /** Changes the list for the user, and saves it. */
  edit: (change: (text: string) => string) => void;
  /** To be called before the row is removed. */
  close: () => void;
}

/**
 * A list that is saved only once the user has left its box or the settings: a thread would keep
 * each half-typed entry for good.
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
    // A check that fails has nothing true to say.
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
    // The row's own warning would go unread.
    if (refusal) new Notice(refusal, READING_MS);
  }

  return { edit, close };
}
