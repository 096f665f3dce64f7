import { finishRenderMath, loadMathJax, renderMath } from "obsidian";

async function typeset(el: HTMLElement, tex: string, isBlock: boolean): Promise<void> {
  await loadMathJax();
  const formulaEl = renderMath(tex, isBlock);
  // Our parser refuses TeX commands that link or load, but a vault's own macros could still do so.
  if (formulaEl.querySelector("a, img, [href], [style*='url(' i]")) return;
  el.replaceChildren(formulaEl);
  await finishRenderMath();
}

/** A formula. Its source shows until MathJax has drawn it, and stays if MathJax cannot. */
export function createMath({ tex, isBlock }: { tex: string; isBlock: boolean }): HTMLElement {
  const el = createSpan({ cls: "delta-bridge-math", attr: { role: "math", title: tex } });
  el.toggleClass("mod-block", isBlock);
  el.createEl("code", { text: tex });
  typeset(el, tex, isBlock).catch(() => undefined);
  return el;
}
