import type { Upcoming, UpcomingItem } from "@delta-bridge/session";
import { inertLine, planProgress, type Plan } from "@delta-bridge/session/render";
import { plainWords } from "../markdown/words.ts";
import { button, fold, icon, iconButton, whenChanged } from "../ui/dom.ts";
import { Keyed } from "../ui/keyed.ts";
import { count, shortName } from "../ui/words.ts";
import type { ChangedFile } from "./changed-files.ts";
import { fileEntry } from "./text.ts";

const EXCERPT_LENGTH = 300;

/** A folded list under the conversation, which is hidden while it is empty. */
function createDrawer<T extends { key: string }>(
  el: HTMLElement,
  iconName: string,
  drawRow: (el: HTMLElement, value: T) => void,
) {
  let values: T[] = [];
  const fill = () => list.draw(foldEl.open ? values : []);
  const { foldEl, labelEl, bodyEl } = fold(el, fill);
  const list = new Keyed<T>(bodyEl, (rowEl) => ({ update: whenChanged(rowEl, drawRow) }));
  const drawLabel = whenChanged(labelEl, (_, text: string) => {
    icon(labelEl, iconName);
    labelEl.createSpan({ cls: "delta-bridge-name", text });
  });
  foldEl.addClass("delta-bridge-drawer");
  foldEl.hidden = true;
  return (label: string, next: T[]) => {
    values = next;
    foldEl.toggleAttribute("hidden", values.length === 0);
    drawLabel(label);
    fill();
  };
}

const STEP_MARKS = {
  pending: ["circle", "To do"],
  in_progress: ["circle-dot", "In progress"],
  completed: ["circle-check", "Done"],
} as const;

/** Folded, it says how far the plan is, and which step is under way. */
export function createPlanDrawer(el: HTMLElement) {
  const draw = createDrawer<Plan[number] & { key: string }>(el, "list-checks", (rowEl, step) => {
    const [name, label] = STEP_MARKS[step.status];
    rowEl.dataset.step = step.status;
    Object.assign(icon(rowEl, name), { role: "img", ariaLabel: label });
    rowEl.createSpan({ text: inertLine(step.text) });
  });
  return (plan: Plan): void => {
    const running = plan.find(({ status }) => status === "in_progress");
    draw(
      `Plan: ${planProgress(plan)}${running ? ` · ${inertLine(running.text)}` : ""}`,
      plan.map((step, at) => ({ ...step, key: String(at) })),
    );
  };
}

export function createFilesDrawer(el: HTMLElement, open: (path: string) => unknown) {
  const draw = createDrawer<ChangedFile & { key: string }>(el, "files", (rowEl, file) => {
    const { name, folder, change } = fileEntry(file);
    const fileEl = button(rowEl, "", () => open(file.path), "mod-plain");
    fileEl.createSpan({ cls: "delta-bridge-name", text: name });
    fileEl.createSpan({ cls: "delta-bridge-name delta-bridge-hint", text: folder });
    fileEl.createSpan({ text: change, attr: { "data-status": change } });
  });
  let drawn: ChangedFile[] | undefined;
  return (files: ChangedFile[]): void => {
    if (files === drawn) return;
    drawn = files;
    draw(
      `${count(files.length, "file")} changed`,
      files.map((file) => ({ ...file, key: file.path })),
    );
  };
}

export function createUpcomingDrawer(el: HTMLElement, leaveOut: (id: string) => unknown) {
  const draw = createDrawer<UpcomingItem & { key: string }>(el, "inbox", (rowEl, item) => {
    const name = shortName(item.author);
    const textEl = rowEl.createDiv("delta-bridge-excerpt");
    textEl.createEl("strong", { text: item.isCorrection ? `${name} (changed) ` : `${name} ` });
    textEl.append(plainWords(item.text.slice(0, EXCERPT_LENGTH)));
    iconButton(rowEl, "x", "Leave out", () => leaveOut(item.id));
  });
  return ({ items, leftOut }: Upcoming): void =>
    draw(
      `${count(items.length, "item")} for your next prompt` +
        (leftOut > 0 ? ` (${leftOut} older do not fit)` : ""),
      items.map((item) => ({ ...item, key: item.id })),
    );
}
