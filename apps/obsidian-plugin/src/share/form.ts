import type { Organization, Privacy, SessionState, Visibility } from "@delta-bridge/session";
import { Setting } from "obsidian";
import { isStopping, syncedFolder, threadOf } from "../chats/state.ts";
import { hasTeam, teamsButton } from "../teams/text.ts";
import { shortName } from "../ui/words.ts";
import { isEverything, type Choices } from "./disclosure.ts";
import { drawInvitees, label } from "./fields.ts";
import { AMOUNTS } from "./sends.ts";

const AUDIENCES: Record<Visibility, string> = {
  private: "Private",
  organization: "My organization",
};

/** The audience to start from. While a stop is pending it is private, as the user last asked. */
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
  onTeams: () => void;
}

/** The organization that a new thread would go in. */
export const chosenAmong = (organizations: Organization[], { organization }: Choices) =>
  organizations.find(({ id, isSelected }) => (organization ? id === organization : isSelected));

/**
 * Draws the choices that can still be made. Returns a function that adds the organizations, once
 * they are known.
 */
export function drawShareForm(el: HTMLElement, options: FormOptions) {
  const { choices, state, isNewChat, settings, choose, onTeams } = options;
  const thread = threadOf(state);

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
  if (thread) organizationRow.settingEl.remove();
  else organizationRow.settingEl.toggle(false);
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
    // A thread stays in its organization.
    if (thread) return;
    const chosen = chosenAmong(organizations, choices);
    const hasOthers = organizations.some((each) => each !== chosen);
    const lacksTeam = !chosen || chosen.isPersonal;
    if (hasOthers) {
      const names = Object.fromEntries(organizations.map(({ id, name }) => [id, shortName(name)]));
      organizationRow.addDropdown((control) =>
        control
          .addOptions(chosen ? names : { "": "Choose…", ...names })
          .setValue(chosen?.id ?? "")
          .onChange((id) => choose({ organization: id || undefined })),
      );
      label(organizationRow);
    } else if (chosen?.isPersonal) organizationRow.setDesc("Yours has no other members.");
    if (lacksTeam) {
      const text = teamsButton(hasTeam(organizations));
      organizationRow.addButton((control) => control.setButtonText(text).onClick(onTeams));
    }
    organizationRow.settingEl.toggle(hasOthers || lacksTeam);
  };
}
