import {
  explain,
  PROBE_NOTICE,
  probeDelta,
  probeSummary,
  probeText,
  type ProbeOptions,
  type ProbeReport,
} from "@delta-bridge/session";
import { ButtonComponent, Notice } from "obsidian";
import type { Services } from "../../services.ts";
import { ChatDialog } from "../../ui/chat-dialog.ts";
import { copy } from "../../ui/clipboard.ts";
import { drawFacts } from "../../ui/facts.ts";
import { focusNothing } from "../../ui/keyboard.ts";
import { describeProblem, showProblem } from "../../ui/problem.ts";

const REMAINS_NOTICE_MS = 15_000;

/** Asks, probes Delta, and shows the report. Closing it stops the probe. */
export class ProbeDialog extends ChatDialog {
  readonly #services: Services;
  readonly #stopping = new AbortController();
  #isClosed = false;

  constructor(services: Services) {
    super(services.plugin.app, undefined);
    this.#services = services;
  }

  override onOpen(): void {
    const { bodyEl, add } = this.#page("Probe Delta?");
    drawFacts(bodyEl, [
      { icon: "flask-conical", text: PROBE_NOTICE.makes },
      { icon: "upload", text: PROBE_NOTICE.sends },
      { icon: "archive", text: PROBE_NOTICE.keeps, caution: true },
      { icon: "clipboard-list", text: PROBE_NOTICE.reports },
    ]);
    add("Start", () => this.#probe()).setCta();
    add("Cancel", () => this.close());
  }

  override onClose(): void {
    this.#isClosed = true;
    this.#stopping.abort();
  }

  #page(heading: string) {
    const { bodyEl, buttonsEl } = this.page(heading);
    // The button that had the focus is gone, and Tab should not leave the dialog.
    focusNothing(this.modalEl);
    const add = (text: string, onClick: () => unknown) =>
      new ButtonComponent(buttonsEl).setButtonText(text).onClick(onClick);
    return { bodyEl, add };
  }

  async #probe(): Promise<void> {
    const { bodyEl, add } = this.#page("Probing Delta");
    const stepsEl = bodyEl.createDiv({ cls: "delta-bridge-steps", attr: { role: "status" } });
    const say = (text: string) => drawFacts(stepsEl, [{ icon: "loader-circle", text }]);
    say("Checking your account");
    add("Stop", () => {
      this.#stopping.abort();
      say("Stopping and clearing up");
    });
    const options: ProbeOptions = {
      signal: this.#stopping.signal,
      onQuestion: ({ topic, number, total }) => say(`Question ${number} of ${total}: ${topic}`),
    };
    try {
      const report = await probeDelta(this.#services.device.delta, options);
      if (!this.#isClosed) this.#show(report);
      else new Notice(["The probe has stopped.", ...report.remains].join(" "), REMAINS_NOTICE_MS);
    } catch (error) {
      if (this.#stopping.signal.aborted) this.close();
      else this.#showFailure(error);
    }
  }

  #showFailure(error: unknown): void {
    const { bodyEl, add } = this.#page("Delta was not probed");
    bodyEl.append(describeProblem(explain(error)));
    add("Close", () => this.close());
  }

  #show(report: ProbeReport): void {
    const { bodyEl, add } = this.#page("Probe report");
    const text = probeText(report, `the Obsidian plugin ${this.#services.plugin.manifest.version}`);
    const isFine = report.ok && !report.isStopped;
    drawFacts(bodyEl.createDiv(), [
      { icon: isFine ? "check" : "triangle-alert", text: probeSummary(report), caution: !isFine },
      { icon: "archive", text: report.remains.join(" ") },
    ]);
    const attr = { tabindex: 0, role: "region", "aria-label": "Report" };
    bodyEl.createDiv({ cls: "delta-bridge-paths", text, attr });
    add("Copy report", () =>
      copy(text, "Report copied.").catch((error: unknown) => showProblem(explain(error))),
    ).setCta();
    add("Done", () => this.close());
  }
}
