import { explain, type Problem } from "@delta-bridge/session";
import { Notice } from "obsidian";

export const READING_MS = 15_000;

const WHERE_TO_SET_PATH = "The path is under Settings → Delta Bridge.";

/** Libraries cannot know where in this app a cure is to be found. */
const WHERE: Record<string, string> = {
  not_found: WHERE_TO_SET_PATH,
  not_delta: WHERE_TO_SET_PATH,
  authentication_required: "“Check setup” in the status bar's menu also signs you in.",
};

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
    write(el.createDiv(), Object.hasOwn(WHERE, code) ? `${cure} ${WHERE[code]}` : cure);
  });
}

export function showProblem(problem: Problem): void {
  new Notice(describeProblem(problem), READING_MS);
}

/** Never rejects: a failure becomes a notice with its cause and cure. */
export const reported = (work: Promise<void>): Promise<void> =>
  work.catch((error: unknown) => showProblem(explain(error)));
