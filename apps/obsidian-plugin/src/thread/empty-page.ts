import type { SessionState } from "@delta-bridge/session";
import type { CommandId } from "../commands/list.ts";
import { icon, whenChanged } from "../ui/dom.ts";
import { describeProblem } from "../ui/problem.ts";
import { drawActions } from "./header.ts";
import type { Page } from "./page.ts";
import { emptyOf } from "./text.ts";

/** What the panel shows while there is no thread: why, and what to do about it. */
export function createEmptyPage(
  el: HTMLElement,
  about: () => { state: SessionState | undefined; isFollowed: boolean },
  run: (id: CommandId) => void,
): Page {
  const emptyEl = el.createDiv({ cls: "delta-bridge-empty", attr: { tabindex: -1 } });
  const draw = whenChanged(emptyEl, (_, empty: ReturnType<typeof emptyOf>) => {
    icon(emptyEl, "messages-square");
    emptyEl.createDiv({ cls: "delta-bridge-thread-title", text: empty.title });
    emptyEl.createDiv({ text: empty.text });
    if (empty.problem) emptyEl.append(describeProblem(empty.problem));
    drawActions(emptyEl, empty.actions, run);
  });
  return {
    refresh: () => draw(emptyOf(about())),
    focus: () => emptyEl.focus(),
    close: () => emptyEl.remove(),
  };
}
