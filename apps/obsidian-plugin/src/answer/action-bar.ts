import { explain } from "@delta-bridge/session";
import { iconButton, whenChanged } from "../ui/dom.ts";
import { showProblem } from "../ui/problem.ts";

/** Something to do with a message or a comment. */
export interface Action {
  name: string;
  icon: string;
  run: () => unknown;
}

async function runReported({ run }: Action): Promise<void> {
  try {
    await run();
  } catch (error) {
    showProblem(explain(error));
  }
}

type Actions = () => Action[] | Promise<Action[]>;

/** A row's buttons. The function that it returns brings them up to date. */
export function createActionBar(rowEl: HTMLElement, list: Actions): () => Promise<void> {
  const barEl = rowEl.createDiv("delta-bridge-actions").createDiv();
  const draw = whenChanged(barEl, (_, actions: Action[]) => {
    for (const { name, icon } of actions) {
      iconButton(barEl, icon, name, async () => {
        // The text may have changed since the button was made.
        const action = (await list()).find((each) => each.name === name);
        if (action) await runReported(action);
      });
    }
  });
  return async () => draw(await list());
}

/** The same, for buttons that exist only once the pointer or the focus has come to the row. */
export function addActionsOnDemand(rowEl: HTMLElement, list: Actions): void {
  const draw = createActionBar(rowEl, list);
  rowEl.tabIndex = 0;
  for (const type of ["pointerenter", "focusin"]) rowEl.addEventListener(type, () => void draw());
}
