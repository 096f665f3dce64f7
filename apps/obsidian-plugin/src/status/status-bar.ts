import { type App, Menu, setIcon, setTooltip } from "obsidian";
import { whyNoChat } from "../chats/bojubot.ts";
import type { Panels } from "../chats/panels.ts";
import { connectedOf, problemOf } from "../chats/state.ts";
import type { Commands } from "../commands/commands.ts";
import { CURES } from "../commands/list.ts";
import { drawFacts } from "../ui/facts.ts";
import { describeProblem } from "../ui/problem.ts";
import { notesOf } from "./details.ts";
import { statusOf, withoutFolder } from "./text.ts";

interface StatusBarOptions {
  app: App;
  panels: Panels;
  commands: Commands;
}

/** The current chat's state in one line, with a menu of what can be done about it. */
export class StatusBar {
  readonly #el: HTMLElement;
  readonly #options: StatusBarOptions;

  constructor(el: HTMLElement, options: StatusBarOptions) {
    this.#el = el;
    this.#options = options;
    el.addClass("mod-clickable", "delta-bridge-status");
    el.role = "button";
    el.ariaHasPopup = "menu";
    el.tabIndex = 0;
    el.addEventListener("click", () => this.openMenu());
    el.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === " ") this.openMenu();
    });
    this.draw();
  }

  draw(): void {
    const chat = this.#options.panels.current;
    const { icon, text, tone } =
      (chat?.missingFolder && withoutFolder(chat.state)) ?? statusOf(chat?.state);
    // Replacing the content between press and release would swallow a click.
    if (this.#el.textContent === text && this.#el.dataset.tone === tone) return;
    this.#el.empty();
    this.#el.dataset.tone = tone;
    setIcon(this.#el.createSpan("status-bar-item-icon"), icon);
    this.#el.createSpan({ text });
    setTooltip(this.#el, `Delta Bridge: ${text}`, { placement: "top" });
  }

  /** Opens the menu at an element: by default, the status bar's own. */
  openMenu(anchorEl = this.#el): void {
    const { app, panels, commands } = this.#options;
    const chat = panels.current;
    const problem = chat ? problemOf(chat.state) : whyNoChat(app);
    const title = chat?.agent.title;
    const notes = notesOf(chat?.state);
    const isTurnRunning = chat?.busy || Boolean(connectedOf(chat?.state)?.working);
    // A native menu cannot wrap the text of a problem.
    const menu = new Menu().setUseNativeMenu(false);
    const label = (content: DocumentFragment) =>
      menu.addItem((item) => item.setTitle(content).setIsLabel(true)).addSeparator();

    if (title) {
      label(createFragment((el) => el.createDiv({ cls: "delta-bridge-title", text: title })));
    }
    const missing = chat?.missingFolder;
    if (missing) label(describeProblem(missing));
    if (problem && problem.code !== missing?.code) label(describeProblem(problem));
    if (notes.length > 0) label(createFragment((el) => drawFacts(el.createDiv(), notes)));
    commands.addToMenu(menu, ["show-unread"], chat);
    const stop = isTurnRunning ? (["stop-turn"] as const) : [];
    commands.addToMenu(menu, [...CURES, "show-thread", "review-files", "post", ...stop], chat);
    commands.addToMenu(menu, ["copy-link", "invite", "share", "join"], chat);
    commands.addToMenu(menu, ["pause", "stop-sharing", "leave"], chat);
    commands.addToMenu(menu.addSeparator(), ["my-threads", "check-setup"], chat);
    const { left, top } = anchorEl.getBoundingClientRect();
    menu.showAtPosition({ x: left, y: top - 4 }, anchorEl.doc);
  }
}
