import type { Organization } from "@delta-bridge/delta-cli";
import type { Privacy, SessionState, Visibility } from "@delta-bridge/session";
import { Setting } from "obsidian";
import { isStopping, syncedFolder, threadOf } from "../chats/state.ts";
import { ADDRESS_HINT, readInvitees } from "../people/text.ts";
import { iconButton } from "../ui/dom.ts";
import { onEnter } from "../ui/keyboard.ts";
import { shortName } from "../ui/words.ts";
import { isEverything, type Choices } from "./disclosure.ts";
import { AMOUNTS } from "./sends.ts";

const AUDIENCES: Record<Visibility, string> = {
  private: "Private",
  organization: "My organization",
};

/** The user has taken back an audience whose stop is pending, so sharing again must not assume it. */
const standingAudience = (state: SessionState) =>
  isStopping(state) ? "private" : (threadOf(state)?.visibility ?? "private");

/** A first share is private, sends the default, and has the earlier messages but no folder. */
export function firstChoices(state: SessionState): Choices {
  const thread = threadOf(state);
  return {
    visibility: standingAudience(state) === "organization" ? "organization" : "private",
    added: [],
    inviteText: "",
    invite: [],
    history: !thread,
    everything: thread ? undefined : false,
    folder: syncedFolder(state),
    allowFlagged: [],
  };
}

interface FormOptions {
  choices: Choices;
  state: SessionState;
  /** A chat that has yet to start has no earlier messages. */
  isNewChat: boolean;
  settings: Privacy;
  choose: (change: Partial<Choices>) => void;
}

const isSameAddress = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

/** Enter adds what is typed to a list. An address that is left in the field is invited too. */
function drawInvitees(el: HTMLElement, choices: Choices, choose: FormOptions["choose"]): Setting {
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

/** Draws the choices that are still open. Returns how to add the organizations, once known. */
export function drawShareForm(el: HTMLElement, options: FormOptions) {
  const { choices, state, isNewChat, settings, choose } = options;
  const thread = threadOf(state);
  const label = (setting: Setting) =>
    setting.controlEl
      .querySelector("input, select")
      ?.setAttribute("aria-label", setting.nameEl.textContent);

  if (standingAudience(state) === "private") {
    label(
      new Setting(el).setName("Audience").addDropdown((control) =>
        control
          .addOptions(AUDIENCES)
          .setValue(choices.visibility)
          .onChange((value) => choose({ visibility: value as Visibility })),
      ),
    );
  }
  const organizationRow = new Setting(el).setName("Organization");
  organizationRow.settingEl.toggle(false);
  label(drawInvitees(el, choices, choose));
  label(
    new Setting(el).setName("What to send").addDropdown((control) =>
      control
        .addOptions(AMOUNTS)
        .setValue(isEverything(choices, thread, settings) ? "everything" : "usual")
        .onChange((amount) => choose({ everything: amount === "everything" })),
    ),
  );
  if (!thread && !isNewChat) {
    label(
      new Setting(el)
        .setName("Include earlier messages")
        .addToggle((control) =>
          control.setValue(choices.history).onChange((history) => choose({ history })),
        ),
    );
  }

  return (organizations: Organization[]): void => {
    const chosen = organizations.find(({ id, current }) =>
      choices.organization ? id === choices.organization : current,
    );
    // A thread stays in its organization.
    if (thread || organizations.length <= (chosen ? 1 : 0)) return;
    const names = Object.fromEntries(organizations.map(({ id, name }) => [id, shortName(name)]));
    organizationRow.addDropdown((control) =>
      control
        .addOptions(chosen ? names : { "": "Choose…", ...names })
        .setValue(chosen?.id ?? "")
        .onChange((id) => choose({ organization: id || undefined })),
    );
    label(organizationRow);
    organizationRow.settingEl.toggle(true);
  };
}
