import { explain, type Problem } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { drawLink } from "./link.ts";

export const READING_MS = 15_000;

const WHERE_TO_SET_PATH = "The path is under Settings → Delta Bridge → Advanced.";

/** Added to a library's cure, by error code, to say where in Obsidian to find it. */
const WHERE: Record<string, string> = {
  not_found: WHERE_TO_SET_PATH,
  not_delta: WHERE_TO_SET_PATH,
  authentication_required: "“Check setup” in the status bar's menu also signs you in.",
  reload_required: "The status bar's menu has both too.",
};

/**
 * The codes whose cures get clickable links. Other cures may quote a teammate, so they get none.
 */
const WITH_SITE = ["not_found", "not_delta", "no_git", "access_denied", "terms_not_accepted"];

const CODE = /(`[^`]+`)/;
const CODE_OR_SITE = /(`[^`]+`|https:\/\/\S*[^\s.,])/;

/** Adds plain text, with what stands between backticks set as code. */
function write(el: HTMLElement, text: string, marked = CODE): void {
  for (const [index, part] of text.split(marked).entries()) {
    if (index % 2 === 0) el.createSpan({ text: part });
    else if (part.startsWith("`")) el.createEl("code", { text: part.slice(1, -1) });
    else drawLink(el, part);
  }
}

export function describeProblem({ code, cause, cure }: Problem): DocumentFragment {
  return createFragment((fragment) => {
    const el = fragment.createDiv({ cls: "delta-bridge-problem", attr: { role: "alert" } });
    write(el.createDiv("delta-bridge-cause"), cause);
    const advice = Object.hasOwn(WHERE, code) ? `${cure} ${WHERE[code]}` : cure;
    write(el.createDiv(), advice, WITH_SITE.includes(code) ? CODE_OR_SITE : CODE);
  });
}

export function showProblem(problem: Problem): void {
  new Notice(describeProblem(problem), READING_MS);
}

/** Never rejects: a failure becomes a notice with its cause and cure. */
export const reported = (work: Promise<void>): Promise<void> =>
  work.catch((error: unknown) => showProblem(explain(error)));
