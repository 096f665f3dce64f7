import type { SessionState, Visibility } from "@delta-bridge/session";
import { Setting } from "obsidian";
import { beforeSharing, type Choices, parseAddresses } from "../wording/disclosure.ts";
import { isRecording, threadOf } from "../wording/status.ts";
import { drawFacts } from "./facts.ts";

const AUDIENCES: Record<Visibility, string> = {
  private: "Private",
  organization: "My organization",
};

/** Private, without files, and with earlier messages if this is the chat's first share. */
export function firstChoices(state: SessionState): Choices {
  const thread = threadOf(state);
  return {
    visibility: thread?.visibility ?? "private",
    invite: [],
    history: !thread,
    files: isRecording(state) && Boolean(thread?.directory),
  };
}

/** Edits `choices` in place, above a summary of who would see what. Leaves out what is settled. */
export function drawShareForm(el: HTMLElement, choices: Choices, state: SessionState): void {
  const thread = threadOf(state);
  const settled = firstChoices(state);
  const rowsEl = el.createDiv();
  const summaryEl = el.createDiv({ cls: "delta-bridge-summary", attr: { "aria-live": "polite" } });
  const choose = (change: Partial<Choices>) =>
    drawFacts(summaryEl, beforeSharing(Object.assign(choices, change), thread));
  const row = (name: string, description: string, addControl: (setting: Setting) => unknown) => {
    const setting = new Setting(rowsEl).setName(name).setDesc(description);
    addControl(setting);
    setting.controlEl.querySelector("input, select")?.setAttribute("aria-label", name);
  };
  const toggle = (key: "history" | "files") => (setting: Setting) =>
    setting.addToggle((control) =>
      control.setValue(choices[key]).onChange((on) => choose({ [key]: on })),
    );

  if (settled.visibility === "private") {
    row("Audience", "Private means you and the people you invite.", (setting) =>
      setting.addDropdown((control) =>
        control
          .addOptions(AUDIENCES)
          .setValue(choices.visibility)
          .onChange((value) => choose({ visibility: value as Visibility })),
      ),
    );
  }
  row("Invite people", "Separate addresses with commas.", (setting) =>
    setting.setClass("delta-bridge-wide").addText((control) =>
      control
        .setPlaceholder("Email addresses")
        .setValue(choices.invite.join(", "))
        .onChange((text) => choose({ invite: parseAddresses(text) })),
    ),
  );
  if (settled.history) {
    row("Include earlier messages", "What was said in this chat before now.", toggle("history"));
  }
  if (!settled.files) {
    row("Share the vault's files", "The vault must be a Git repository.", toggle("files"));
  }
  choose({});
}
