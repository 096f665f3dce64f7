import type { Session, ShareResult } from "@delta-bridge/session";
import { ButtonComponent } from "obsidian";
import { threadOf } from "../chats/state.ts";
import { audienceOf } from "../wording/disclosure.ts";
import type { Fact } from "../wording/words.ts";
import { drawFacts } from "./facts.ts";

const invitationFacts = ({ invitations }: ShareResult): Fact[] =>
  invitations.map((result) =>
    result.status === "failed"
      ? {
          icon: "mail-x",
          text: `Could not invite ${result.email}: ${result.message}`,
          caution: true,
        }
      : result.status === "invited"
        ? { icon: "mail-check", text: `Invited ${result.email}.` }
        : { icon: "clock", text: `${result.email} is not invited yet.` },
  );

/** Shows how a share ended, and copies the link as soon as there is one. Returns how to stop. */
export function drawShareResult(
  el: HTMLElement,
  session: Session,
  result: ShareResult,
): () => void {
  const linkEl = el.createDiv("delta-bridge-link");
  const inputEl = linkEl.createEl("input", {
    type: "text",
    placeholder: "Waiting for Delta to make the link…",
    attr: { readonly: "", "aria-label": "Link" },
  });
  const noteEl = el.createDiv({ cls: "delta-bridge-note", attr: { role: "status" } });
  const audience = audienceOf({ visibility: "private", invite: [] }, threadOf(session.state));
  drawFacts(el.createDiv("delta-bridge-summary"), [audience, ...invitationFacts(result)]);

  // Copying fails when the window has lost focus, as it may during a long upload.
  const copy = () =>
    el.win.navigator.clipboard.writeText(inputEl.value).then(
      () => noteEl.setText("Link copied."),
      () => noteEl.setText("The link is ready to copy."),
    );
  const showLink = (url: string | null | undefined) => {
    if (!url || inputEl.value) return;
    inputEl.value = url;
    new ButtonComponent(linkEl).setButtonText("Copy link").onClick(copy);
    void copy();
  };
  showLink(result.url ?? threadOf(session.state)?.url);
  return session.subscribe((state) => showLink(threadOf(state)?.url));
}
