import { Scope, type Modifier } from "obsidian";
import type { Page } from "./page.ts";

const isTyping = ({ target }: KeyboardEvent) =>
  ["INPUT", "TEXTAREA"].includes((target as Node | null)?.nodeName ?? "");

/** The keys of a thread tab. Obsidian takes its own hotkeys before any element hears of them. */
export function createKeys(parent: Scope, page: () => Page | undefined): Scope {
  const scope = new Scope(parent);
  /** `act` returns false to leave the key to whatever has the focus. */
  function on(modifiers: Modifier[], key: string, act: (event: KeyboardEvent) => unknown) {
    scope.register(modifiers, key, (event) => event.isComposing || act(event) === false);
  }
  const toStart = (event: KeyboardEvent) => !isTyping(event) && page()?.scroller?.jumpToStart();
  const toEnd = (event: KeyboardEvent) => !isTyping(event) && page()?.scroller?.jumpToEnd();

  on(["Mod"], "F", () => page()?.find?.open());
  on([], "F3", () => page()?.find?.step(1));
  on(["Shift"], "F3", () => page()?.find?.step(-1));
  on([], "Escape", () => page()?.find?.dismiss() ?? false);
  on([], "Home", toStart);
  on([], "End", toEnd);
  on(["Mod"], "Home", toStart);
  on(["Mod"], "End", toEnd);
  // A Mac's keyboard often has no Home or End.
  on(["Meta"], "ArrowUp", toStart);
  on(["Meta"], "ArrowDown", toEnd);
  return scope;
}
