import type { DeltaCli } from "@delta-bridge/delta-cli";
import {
  ABOUT_TEAMS,
  createTeam,
  explain,
  inviteToTeam,
  listOrganizations,
  selectOrganization,
  type Organization,
  type Problem,
} from "@delta-bridge/session";
import { type App, ButtonComponent } from "obsidian";
import type { Invitees } from "../share/fields.ts";
import { invitationFact } from "../share/result.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { drawFacts } from "../ui/facts.ts";
import { focusField } from "../ui/keyboard.ts";
import { describeProblem } from "../ui/problem.ts";
import type { Fact } from "../ui/words.ts";
import { drawTeamForm } from "./form.ts";
import { actionOf, beforeTeamChange, hasTeam, nameOf, type TeamChoices } from "./text.ts";

/** Creates a team, invites to one, or selects an organization. Closing it cancels what is left. */
export class TeamsDialog extends ChatDialog {
  readonly #delta: DeltaCli;
  readonly #onDone: (organization: Organization | undefined) => void;
  readonly #closed = new AbortController();
  readonly #choices: TeamChoices & Invitees = {
    ...{ organization: undefined, name: "", select: false },
    ...{ added: [], inviteText: "", invite: [] },
  };
  #organizations: Organization[] = [];
  /** What has been done so far, and to which organization. */
  readonly #done: Fact[] = [];
  #changed: Organization | undefined;

  /** `onDone` is called on closing, with the organization that was created, invited to or selected. */
  constructor(app: App, delta: DeltaCli, onDone: (organization: Organization | undefined) => void) {
    super(app, undefined);
    this.#delta = delta;
    this.#onDone = onDone;
  }

  override onOpen(): void {
    void this.#load();
  }

  override onClose(): void {
    this.#closed.abort();
    this.#onDone(this.#changed);
  }

  /** A page with what has been done, and then what went wrong or is going on. */
  #page(problem?: Problem, underWay?: string) {
    const page = this.page(hasTeam(this.#organizations) ? "Teams" : "Create a team");
    const facts = [...this.#done, ...(underWay ? [{ icon: "loader-circle", text: underWay }] : [])];
    if (facts.length > 0) {
      const cls = underWay ? "delta-bridge-steps" : "delta-bridge-checks";
      drawFacts(page.bodyEl.createDiv({ cls, attr: { role: "status" } }), facts);
    }
    if (problem) page.bodyEl.append(describeProblem(problem));
    const add = (text: string, onClick: () => unknown = () => this.close()) =>
      new ButtonComponent(page.buttonsEl).setButtonText(text).onClick(onClick);
    return { ...page, add };
  }

  #wait(text: string): void {
    this.#page(undefined, text).add("Cancel");
  }

  async #load(): Promise<void> {
    const { signal } = this.#closed;
    this.#wait("Asking Delta for your organizations");
    try {
      this.#organizations = await listOrganizations(this.#delta, { signal });
    } catch (error) {
      if (signal.aborted) return;
      const { add } = this.#page(explain(error));
      add("Try again", () => this.#load()).setCta();
      add("Cancel");
      return;
    }
    const teams = this.#organizations.filter(({ isPersonal }) => !isPersonal);
    this.#choices.organization = teams.find(({ isSelected }) => isSelected) ?? teams[0];
    this.#choices.select = !this.#organizations.some(({ isSelected }) => isSelected);
    this.#ask();
  }

  #ask(problem?: Problem): void {
    const choices = this.#choices;
    const { bodyEl, add } = this.#page(problem);
    const formEl = bodyEl.createDiv("delta-bridge-team-form");
    const factsEl = bodyEl.createDiv("delta-bridge-summary");
    const button = add("", () => this.#carryOut()).setCta();
    add(this.#done.length > 0 ? "Close" : "Cancel");

    function onChange() {
      const { organization, name, invite, inviteText, select } = choices;
      const hasMistake = invite.length === 0 && inviteText.trim() !== "";
      const hasWork = organization ? invite.length > 0 || select : name.trim() !== "";
      drawFacts(factsEl, beforeTeamChange(choices));
      button.setButtonText(actionOf(choices)).buttonEl.disabled = hasMistake || !hasWork;
    }
    const onSubmit = () => button.buttonEl.click();
    drawTeamForm(formEl, { organizations: this.#organizations, choices, onChange, onSubmit });
    onChange();
    focusField(this.modalEl);
  }

  /** Each finished step updates the choices, so that trying again does not repeat it. */
  async #carryOut(): Promise<void> {
    const choices = this.#choices;
    try {
      const organization = (choices.organization ??= await this.#create());
      this.#changed = organization;
      if (choices.invite.length > 0) await this.#invite(organization);
      if (choices.select) await this.#select(organization);
    } catch (error) {
      if (!this.#closed.signal.aborted) this.#ask(explain(error));
      return;
    }
    this.#page().add("Done").setCta().buttonEl.focus();
  }

  async #create(): Promise<Organization> {
    this.#wait("Creating the team");
    const team = await createTeam(this.#delta, this.#choices.name, { signal: this.#closed.signal });
    this.#organizations.push(team);
    this.#done.push({ icon: "check", text: `Created ${nameOf(team)}.` });
    return team;
  }

  async #invite(team: Organization): Promise<void> {
    const { signal } = this.#closed;
    this.#wait(`Inviting people to ${nameOf(team)}`);
    const invitations = await inviteToTeam(this.#delta, team, this.#choices.invite, { signal });
    Object.assign(this.#choices, { added: [], inviteText: "", invite: [] });
    this.#done.push(...invitations.map(invitationFact));
  }

  async #select(organization: Organization): Promise<void> {
    const { signal } = this.#closed;
    this.#wait(`Selecting ${nameOf(organization)}`);
    const { isAutomaticNarrowed } = await selectOrganization(this.#delta, organization, { signal });
    this.#done.push({ icon: "check", text: `${nameOf(organization)} is selected in Delta.` });
    if (isAutomaticNarrowed) this.#done.push({ icon: "lock", text: ABOUT_TEAMS.narrowed });
  }
}
