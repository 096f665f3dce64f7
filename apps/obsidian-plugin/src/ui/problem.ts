import type { Problem } from "@delta-bridge/session";
import { Notice } from "obsidian";

export const READING_MS = 15_000;

/** Libraries cannot know where this app takes the path. */
const WHERE_TO_SET_PATH = "The path is under Settings → Delta Bridge.";
const PATH_PROBLEMS = ["not_found", "not_delta"];

/** Adds plain text, with what stands between backticks set as code. */
function write(el: HTMLElement, text: string): void {
  for (const [index, part] of text.split(/`([^`]+)`/).entries()) {
    el.createEl(index % 2 === 0 ? "span" : "code", { text: part });
  }
}

export function describeProblem({ code, cause, cure }: Problem): DocumentFragment {
  return createFragment((fragment) => {
    const el = fragment.createDiv({ cls: "delta-bridge-problem", attr: { role: "alert" } });
    write(el.createDiv("delta-bridge-cause"), cause);
    write(el.createDiv(), PATH_PROBLEMS.includes(code) ? `${cure} ${WHERE_TO_SET_PATH}` : cure);
  });
}

export function showProblem(problem: Problem): void {
  new Notice(describeProblem(problem), READING_MS);
}
