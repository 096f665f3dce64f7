import { Setting } from "obsidian";
import { ADDRESS_HINT, readInvitees } from "../people/text.ts";
import { iconButton } from "../ui/dom.ts";
import { onEnter } from "../ui/keyboard.ts";
import type { Choices } from "./disclosure.ts";

export type Invitees = Pick<Choices, "added" | "inviteText" | "invite">;

/** Gives a row's control the row's name, for screen readers. */
export const label = (setting: Setting): void =>
  setting.controlEl
    .querySelector("input, select")
    ?.setAttribute("aria-label", setting.nameEl.textContent);

const isSameAddress = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

/** Enter adds what is typed to a list. An address that is left in the field is invited too. */
export function drawInvitees(
  el: HTMLElement,
  choices: Invitees,
  choose: (change: Invitees) => void,
): Setting {
  const setting = new Setting(el).setName("Invite people").setClass("delta-bridge-wide");
  const mistakeEl = setting.settingEl.createDiv({
    cls: "delta-bridge-mistake",
    attr: { role: "status" },
  });
  const addedEl = setting.settingEl.createDiv("delta-bridge-chips");

  return setting.addText((control) => {
    function draw() {
      mistakeEl.setText(readInvitees(choices.inviteText).mistake ?? "");
      addedEl.empty();
      for (const email of choices.added) {
        iconButton(addedEl.createSpan({ text: email }), "x", `Remove ${email}`, () => {
          const others = choices.added.filter((each) => each !== email);
          change(others, choices.inviteText);
          control.inputEl.focus();
        });
      }
    }
    function change(added: string[], inviteText: string) {
      const { invite: typed, mistake } = readInvitees(inviteText);
      const isNew = (email: string) => !added.some((each) => isSameAddress(each, email));
      choose({ added, inviteText, invite: mistake ? [] : [...added, ...typed.filter(isNew)] });
      draw();
    }
    control
      .setPlaceholder(ADDRESS_HINT)
      .setValue(choices.inviteText)
      .onChange((inviteText) => change(choices.added, inviteText));
    onEnter(control.inputEl, () => {
      if (choices.invite.length === 0) return;
      control.setValue("");
      change(choices.invite, "");
    });
    draw();
  });
}
