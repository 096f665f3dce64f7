import type { Problem } from "@delta-bridge/session";
import { Menu, setTooltip } from "obsidian";
import type { OpenChat } from "../chats/chat.ts";
import { COMMANDS, CURES, type CommandId } from "../commands/list.ts";
import type { Services } from "../services.ts";
import { avatar, button, icon, iconButton, whenChanged } from "../ui/dom.ts";
import { describeProblem } from "../ui/problem.ts";
import type { Activity, Heading } from "./text.ts";

const MAX_AVATARS = 4;

type Facts = Heading & { showsPeople: boolean };

export interface Trouble {
  problem: Problem | null;
  cures: CommandId[];
}

export function drawActions(el: HTMLElement, ids: CommandId[], run: (id: CommandId) => void): void {
  const buttonsEl = el.createDiv("delta-bridge-buttons");
  for (const [index, id] of ids.entries()) {
    button(buttonsEl, COMMANDS[id].name, () => run(id), index === 0 ? "mod-cta" : "");
  }
}

export function showBelow(menu: Menu, anchorEl: HTMLElement): void {
  const { left, bottom } = anchorEl.getBoundingClientRect();
  menu.showAtPosition({ x: left, y: bottom }, anchorEl.doc);
}

function showMenu(anchorEl: HTMLElement, { commands }: Services, chat: OpenChat): void {
  const menu = new Menu();
  commands.addToMenu(menu, ["open-in-delta", "hand-off", "save-as-note", "ask-privately"], chat);
  commands.addToMenu(menu.addSeparator(), [...CURES, "review-files", "stop-turn"], chat);
  commands.addToMenu(
    menu,
    ["copy-link", "invite", "share", "pause", "stop-sharing", "leave"],
    chat,
  );
  commands.addToMenu(menu, ["my-threads", "search"], chat);
  showBelow(menu, anchorEl);
}

/** Which thread this is, who is in it, and what is wrong. */
export function createHeader(el: HTMLElement, services: Services, chat: OpenChat) {
  const run = (id: CommandId) => void services.commands.run(id, "click", chat);
  const rowEl = el.createDiv("delta-bridge-label");
  const titleEl = rowEl.createDiv("delta-bridge-thread-title delta-bridge-name");
  iconButton(rowEl, "search", COMMANDS.find.name, () => run("find"));
  iconButton(rowEl, "link", "Copy link", () => run("copy-link"));
  const moreEl = iconButton(rowEl, "ellipsis", "More", () => showMenu(moreEl, services, chat));
  const lineEl = el.createDiv("delta-bridge-thread-facts");

  const drawFacts = whenChanged(lineEl.createDiv(), (factsEl, facts: Facts) => {
    factsEl.createSpan({ text: facts.status, attr: { "data-tone": facts.tone } });
    const audienceEl = facts.showsPeople
      ? button(factsEl, "", () => run("invite"), "mod-plain")
      : factsEl.createSpan();
    icon(audienceEl, facts.icon);
    audienceEl.createSpan({ cls: "delta-bridge-name", text: facts.audience });
    if (facts.showsPeople) icon(audienceEl, "chevron-down");
    if (facts.isFollower) button(factsEl, "Leave thread…", () => run("leave"), "mod-plain");
  });

  const peopleEl = lineEl.createDiv("delta-bridge-people");
  const drawPeople = whenChanged(peopleEl, (_, { people, here }: Partial<Activity>) => {
    setTooltip(peopleEl, here ?? "");
    for (const name of people?.slice(0, MAX_AVATARS) ?? []) avatar(peopleEl, name);
    if (here) peopleEl.createSpan({ cls: "delta-bridge-name", text: here });
  });

  const drawTurn = whenChanged(el.createDiv(), (turnEl, { turn, warning }: Partial<Activity>) => {
    if (!turn) return;
    const workEl = turnEl.createDiv("delta-bridge-working");
    workEl.toggleClass("mod-caution", Boolean(warning));
    const textEl = workEl.createDiv();
    textEl.createEl("strong", { text: turn });
    if (warning) textEl.createDiv({ text: warning });
    iconButton(workEl, "circle-stop", "Stop current turn", () => run("stop-turn"));
  });

  return {
    title: whenChanged(titleEl, (_, title: string) => titleEl.setText(title)),

    facts: (heading: Heading) =>
      drawFacts({ ...heading, showsPeople: services.commands.isOffered("invite", chat) }),

    activity({ people, here, turn, warning }: Partial<Activity> = {}) {
      drawPeople({ people, here });
      drawTurn({ turn, warning });
    },

    trouble: whenChanged(el.createDiv(), (troubleEl, { problem, cures }: Trouble) => {
      if (problem) troubleEl.append(describeProblem(problem));
      if (cures.length > 0) drawActions(troubleEl, cures, run);
    }),
  };
}
