import type { Organization } from "@delta-bridge/session";
import { Setting } from "obsidian";
import { drawInvitees, label, type Invitees } from "../share/fields.ts";
import { onEnter } from "../ui/keyboard.ts";
import { shortName } from "../ui/words.ts";
import { hasTeam, type TeamChoices } from "./text.ts";

interface FormOptions {
  organizations: Organization[];
  /** Edited in place, so that the user's choices survive a failed step. */
  choices: TeamChoices & Invitees;
  onChange: () => void;
  onSubmit: () => void;
}

/** Draws which team, whom to invite, and whether to select it. */
export function drawTeamForm(el: HTMLElement, options: FormOptions): void {
  const { organizations, choices, onChange, onSubmit } = options;
  const listRow = new Setting(el).setName("Organization");
  const nameRow = new Setting(el).setName("Team name").setClass("delta-bridge-wide");
  const inviteesEl = el.createDiv();
  const selectEl = el.createDiv();

  function choose(change: Partial<FormOptions["choices"]>) {
    Object.assign(choices, change);
    onChange();
  }

  function drawRowsOfChosen() {
    const { organization } = choices;
    nameRow.settingEl.toggle(!organization);
    inviteesEl.empty();
    selectEl.empty();
    if (!organization?.isPersonal) label(drawInvitees(inviteesEl, choices, choose));
    if (organization?.isSelected) return;
    label(
      new Setting(selectEl)
        .setName("Select it for new threads")
        .addToggle((control) =>
          control.setValue(choices.select).onChange((select) => choose({ select })),
        ),
    );
  }

  listRow.addDropdown((control) => {
    const names = organizations.map(
      ({ id, name, isSelected }) =>
        [id, shortName(name) + (isSelected ? " (selected)" : "")] as const,
    );
    control
      .addOptions({ ...Object.fromEntries(names), "": "New team…" })
      .setValue(choices.organization?.id ?? "")
      .onChange((id) => {
        const organization = organizations.find((each) => each.id === id);
        const nobody = organization?.isPersonal && { added: [], inviteText: "", invite: [] };
        choose({ organization, select: false, ...nobody });
        drawRowsOfChosen();
      });
  });
  if (!hasTeam(organizations)) listRow.settingEl.remove();
  nameRow.addText((control) => {
    control.setValue(choices.name).onChange((name) => choose({ name }));
    onEnter(control.inputEl, onSubmit);
  });
  label(listRow);
  label(nameRow);
  drawRowsOfChosen();
}
