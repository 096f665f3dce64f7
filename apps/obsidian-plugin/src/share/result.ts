import {
  type Invitation,
  invitationsOf,
  type Session,
  type SessionState,
  type ShareResult,
} from "@delta-bridge/session";
import { ButtonComponent } from "obsidian";
import { connectedOf, threadOf } from "../chats/state.ts";
import { audienceNow } from "../people/text.ts";
import { whenChanged } from "../ui/dom.ts";
import { drawFacts } from "../ui/facts.ts";
import type { Fact } from "../ui/words.ts";

export function invitationFact(invitation: Invitation): Fact {
  const { email } = invitation;
  if (invitation.status === "failed") {
    const text = `Could not invite ${email}: ${invitation.message}`;
    return { icon: "mail-x", text, caution: true };
  }
  return invitation.status === "invited"
    ? { icon: "mail-check", text: `Invited ${email}.` }
    : { icon: "clock", text: `${email} is not invited yet. Delta Bridge keeps trying.` };
}

/**
 * Shows a share's result, and copies the link once there is one. Returns a function that stops the
 * updates.
 */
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
  const drawSummary = whenChanged(el.createDiv("delta-bridge-summary"), drawFacts);
  const emails = result.invitations.map(({ email }) => email);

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
  function show(state: SessionState) {
    showLink(result.url ?? threadOf(state)?.url);
    const thread = connectedOf(state)?.thread;
    if (!thread) return;
    drawSummary([audienceNow(thread), ...invitationsOf(thread, emails).map(invitationFact)]);
  }
  show(session.state);
  return session.subscribe(show);
}
