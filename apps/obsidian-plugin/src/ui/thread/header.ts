import type { Problem } from "@delta-bridge/session";
import { Menu } from "obsidian";
import type { OpenChat } from "../../chats/chat.ts";
import { askPrivately, handOff, saveAsNote } from "../../notes/buttons.ts";
import type { Services } from "../../services.ts";
import { type ActionId, ACTIONS, actionsFor } from "../../wording/actions.ts";
import type { Activity, Heading } from "../../wording/thread.ts";
import { describeProblem } from "../problem.ts";
import { avatar, button, icon, iconButton, whenChanged } from "./dom.ts";

const MAX_AVATARS = 4;
/** The panel has these already, or they are not about this thread. */
const NOT_IN_MENU: ActionId[] = ["show-thread", "post", "join", "check-setup"];

const NOTE_ACTIONS = [
  { name: "Hand off…", icon: "handshake", run: handOff },
  { name: "Save as note", icon: "file-down", run: saveAsNote },
  { name: "Ask privately", icon: "lock", run: askPrivately },
];

export interface Trouble {
  problem: Problem | null;
  cures: ActionId[];
}

export function drawActions(el: HTMLElement, ids: ActionId[], run: (id: ActionId) => void): void {
  const buttonsEl = el.createDiv("delta-bridge-buttons");
  for (const [index, id] of ids.entries()) {
    const name = ACTIONS.find((action) => action.id === id)?.name ?? id;
    button(buttonsEl, name, () => run(id), index === 0 ? "mod-cta" : "");
  }
}

function showMenu(anchorEl: HTMLElement, services: Services, chat: OpenChat): void {
  const menu = new Menu();
  const add = ({ name, icon }: { name: string; icon: string }, onClick: () => unknown) =>
    menu.addItem((item) => item.setTitle(name).setIcon(icon).onClick(onClick));
  for (const action of NOTE_ACTIONS) add(action, () => action.run(services, chat));
  menu.addSeparator();
  const offered = actionsFor(chat.state).filter((id) => !NOT_IN_MENU.includes(id));
  for (const action of ACTIONS.filter(({ id }) => offered.includes(id))) {
    add(action, () => services.actions.run(action.id, "click", chat));
  }
  const { left, bottom } = anchorEl.getBoundingClientRect();
  menu.showAtPosition({ x: left, y: bottom }, anchorEl.doc);
}

/** Which thread this is, who is in it, and what is wrong. */
export function createHeader(el: HTMLElement, services: Services, chat: OpenChat) {
  const run = (id: ActionId) => void services.actions.run(id, "click", chat);
  const rowEl = el.createDiv("delta-bridge-label");
  const titleEl = rowEl.createDiv("delta-bridge-thread-title delta-bridge-name");
  iconButton(rowEl, "link", "Copy link", () => run("copy-link"));
  const moreEl = iconButton(rowEl, "ellipsis", "More", () => showMenu(moreEl, services, chat));

  return {
    title: whenChanged(titleEl, (_, title: string) => titleEl.setText(title)),

    facts: whenChanged(el.createDiv("delta-bridge-thread-facts"), (factsEl, facts: Heading) => {
      factsEl.createSpan({ text: facts.status, attr: { "data-tone": facts.tone } });
      const audienceEl = factsEl.createSpan();
      icon(audienceEl, facts.icon);
      audienceEl.append(facts.audience);
      if (facts.isFollower) button(factsEl, "Leave thread…", () => run("leave"), "mod-plain");
    }),

    activity: whenChanged(el.createDiv(), (activityEl, activity: Activity | undefined) => {
      if (!activity) return;
      const { people, here, turn, isRunning, warning } = activity;
      const peopleEl = activityEl.createDiv("delta-bridge-label delta-bridge-people");
      for (const name of people.slice(0, MAX_AVATARS)) avatar(peopleEl, name);
      peopleEl.createSpan({ cls: "delta-bridge-name", text: here, title: here });
      if (!isRunning) return void peopleEl.createSpan({ cls: "delta-bridge-hint", text: turn });
      const workEl = activityEl.createDiv("delta-bridge-working");
      workEl.toggleClass("mod-caution", Boolean(warning));
      const textEl = workEl.createDiv();
      textEl.createEl("strong", { text: turn });
      if (warning) textEl.createDiv({ text: warning });
      iconButton(workEl, "circle-stop", "Stop current turn", () => run("stop-turn"));
    }),

    trouble: whenChanged(el.createDiv(), (troubleEl, { problem, cures }: Trouble) => {
      if (problem) troubleEl.append(describeProblem(problem));
      if (cures.length > 0) drawActions(troubleEl, cures, run);
    }),
  };
}
