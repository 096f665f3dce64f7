import {
  checkGit,
  checkSetup,
  explain,
  type Problem,
  signIn,
  type SignInOptions,
} from "@delta-bridge/session";
import { apiVersion, ButtonComponent, Notice, Setting } from "obsidian";
import { whyNoChat } from "../chats/bojubot.ts";
import { needsSignIn, problemOf } from "../chats/state.ts";
import { openChats } from "../my-threads/threads.ts";
import type { Services } from "../services.ts";
import { TeamsDialog } from "../teams/dialog.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { drawFacts } from "../ui/facts.ts";
import { focusNothing } from "../ui/keyboard.ts";
import { describeProblem, showProblem } from "../ui/problem.ts";
import { ProbeDialog } from "./probe/dialog.ts";
import {
  diagnostics,
  setupFacts,
  setupProblems,
  teamsOffer,
  type Setup,
  type SetupPurpose,
} from "./text.ts";

const SIGNED_OUT: Problem = {
  code: "signed_out",
  cause: "You are not signed in to Delta.",
  cure: "Signing in opens Delta's page in your browser.",
};

const SIGN_IN_STEPS = {
  "sign-in": "Finish signing in in your browser. If no page has opened, go to ",
  terms: "Delta needs you to accept its terms. Signing in goes on once you have done so at ",
};

/** Checks all that sharing needs, and signs in. Closing it cancels either. */
export class SetupDialog extends ChatDialog {
  readonly #services: Services;
  readonly #purpose: SetupPurpose;
  readonly #closed = new AbortController();

  constructor(services: Services, purpose: SetupPurpose) {
    super(services.plugin.app, undefined);
    this.#services = services;
    this.#purpose = purpose;
  }

  override onOpen(): void {
    void (this.#purpose === "sign-in" ? this.#signIn() : this.#check());
  }

  override onClose(): void {
    this.#closed.abort();
  }

  #wait(heading: string, text: string, link?: string): void {
    const { bodyEl, buttonsEl } = this.page(heading);
    const stepsEl = bodyEl.createDiv({ cls: "delta-bridge-steps", attr: { role: "status" } });
    drawFacts(stepsEl, [{ icon: "loader-circle", text, ...(link && { link }) }]);
    new ButtonComponent(buttonsEl).setButtonText("Cancel").onClick(() => this.close());
  }

  async #check(signInFailure?: Problem): Promise<void> {
    const { device, vault, panels } = this.#services;
    const { signal } = this.#closed;
    this.#wait("Setup check", "Checking BojuBot, Delta and Git");
    const [delta, git] = await Promise.all([checkSetup(device.delta, { signal }), checkGit(vault)]);
    if (signal.aborted) return;
    const { capabilities } = panels;
    const bojubot = capabilities ? { capabilities } : { problem: whyNoChat(this.app) };
    this.#show({ bojubot, delta, git: git === "missing" ? "missing" : "found" }, signInFailure);
  }

  #show(setup: Setup, signInFailure?: Problem): void {
    const { commands, device } = this.#services;
    const { bodyEl, buttonsEl } = this.page("Setup check");
    const problems = setupProblems(setup);
    const isSignedOut = problems.some(needsSignIn);
    drawFacts(bodyEl.createDiv("delta-bridge-checks"), setupFacts(setup));
    const offer = teamsOffer(setup);
    for (const problem of problems) {
      bodyEl.append(
        describeProblem(
          problem.code === "authentication_required" ? (signInFailure ?? SIGNED_OUT) : problem,
        ),
      );
    }
    if (offer) {
      new Setting(bodyEl.createDiv("delta-bridge-teams"))
        .setName("Teams")
        .setDesc(offer.text)
        .addButton((button) => button.setButtonText(offer.button).onClick(() => this.#openTeams()));
    }
    const add = (text: string, onClick: () => unknown) =>
      new ButtonComponent(buttonsEl).setButtonText(text).onClick(onClick);

    if (isSignedOut) add("Sign in", () => this.#signIn()).setCta();
    if (problems.length > 0) add("Check again", () => this.#check());
    else {
      device.set("isSetUp", true);
      const isSharing = this.#purpose === "share";
      add(isSharing ? "Share chat…" : "Done", () => {
        this.close();
        if (isSharing) void commands.run("share", "click");
      }).setCta();
    }
    add("Copy diagnostics", () => this.#copy(setup));
    if (this.#purpose === "check" && setup.delta.every(({ status }) => status === "ok")) {
      add("Probe Delta…", () => {
        this.close();
        this.#services.dialogs.open(new ProbeDialog(this.#services));
      });
    }
    // The button that had the focus is gone, and Tab should not leave the dialog.
    focusNothing(this.modalEl);
  }

  #openTeams(): void {
    const { device, dialogs } = this.#services;
    const dialog = new TeamsDialog(this.app, device.delta, (changed) => {
      if (changed && !this.#closed.signal.aborted) void this.#check();
    });
    dialogs.open(dialog);
  }

  async #signIn(): Promise<void> {
    const { device, commands, catchUp } = this.#services;
    const { signal } = this.#closed;
    this.#wait("Sign in to Delta", "Asking Delta for a sign-in page");
    const openUrl: SignInOptions["openUrl"] = (url, { page, hasTab }) => {
      this.#wait("Sign in to Delta", SIGN_IN_STEPS[page], url);
      if (!hasTab) this.modalEl.win.open(url);
    };
    try {
      await signIn(device.delta, { openUrl, signal });
    } catch (error) {
      if (!signal.aborted) await this.#check(explain(error));
      return;
    }
    catchUp.wake();
    for (const chat of openChats(this.#services)) {
      const isWaiting = chat.state?.kind !== "unshared" && needsSignIn(problemOf(chat.state));
      if (isWaiting) void commands.run("retry", "click", chat);
    }
    if (this.#purpose === "sign-in") this.close();
    else await this.#check();
  }

  async #copy(setup: Setup): Promise<void> {
    const versions = {
      plugin: this.#services.plugin.manifest.version,
      obsidian: apiVersion,
      electron: process.versions.electron,
      platform: `${process.platform} ${process.arch}`,
    };
    const states = openChats(this.#services).map(({ state }) => state);
    await this.modalEl.win.navigator.clipboard.writeText(diagnostics(setup, versions, states)).then(
      () => new Notice("Copied. It has no messages, names, paths or secrets."),
      (error: unknown) => showProblem(explain(error)),
    );
  }
}
