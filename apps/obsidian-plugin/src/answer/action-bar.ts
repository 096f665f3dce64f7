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

/** Creates a row's action buttons. Returns a function that redraws them. */
export function createActionBar(rowEl: HTMLElement, list: Actions): () => Promise<void> {
  const barEl = rowEl.createDiv("delta-bridge-actions").createDiv();
  const draw = whenChanged(barEl, (_, actions: Action[]) => {
    for (const { name, icon } of actions) {
      iconButton(barEl, icon, name, async () => {
        // Look the action up again: the row's text may have changed since the button was drawn.
        const action = (await list()).find((each) => each.name === name);
        if (action) await runReported(action);
      });
    }
  });
  return async () => draw(await list());
}

/** Like `createActionBar`, but the buttons are drawn only once the row is hovered or focused. */
export function addActionsOnDemand(rowEl: HTMLElement, list: Actions): void {
  const draw = createActionBar(rowEl, list);
  rowEl.tabIndex = 0;
  for (const type of ["pointerenter", "focusin"]) rowEl.addEventListener(type, () => void draw());
}
