import type { ToolCall } from "@delta-bridge/delta-cli";
import { detailsOf } from "@delta-bridge/session/render";
import { Notice } from "obsidian";
import { SnapshotDialog } from "../notes/snapshot-dialog.ts";
import type { InThread } from "../services.ts";
import { button } from "../ui/dom.ts";
import { reported } from "../ui/problem.ts";
import { ABOUT_OUTPUT, STAYS_HERE } from "./text.ts";

const wasKept = (call: ToolCall) =>
  detailsOf(call).some(({ text }) => text.endsWith(", kept on the sender's computer"));

/**
 * Reads the output again, since the privacy settings may have changed since the button was drawn.
 */
async function preview({ services, chat }: InThread, id: string): Promise<void> {
  const { plugin, dialogs } = services;
  const session = await chat.session;
  const output = await session.keptOutput(id);
  if (output.kind !== "ready") {
    new Notice(STAYS_HERE[output.kind]);
    return;
  }
  const dialog = new SnapshotDialog(plugin.app, {
    snapshot: { ...output, kind: "output", privateReason: undefined },
    preview: await session.previewPost(output.text, output),
    chats: [chat],
    about: ABOUT_OUTPUT,
  });
  if (!dialogs.isOpen) dialogs.interrupt(dialog);
}

/** Under a tool call whose output was not sent, draws a button to post it, or why it cannot be. */
export async function offerKeptOutput(el: HTMLElement, call: ToolCall, about: InThread) {
  const id = call.toolCallId;
  if (!id || !wasKept(call)) return;
  const offerEl = el.createDiv("delta-bridge-kept");
  // If the history cannot be read, the call may be someone else's, so offer nothing. The session
  // logs the error.
  const output = await (await about.chat.session).keptOutput(id).catch(() => undefined);
  if (output?.kind === "ready") button(offerEl, "Post output…", () => reported(preview(about, id)));
  else if (output && output.kind !== "unknown")
    offerEl.createDiv({ cls: "delta-bridge-hint", text: STAYS_HERE[output.kind] });
}
