import { existsSync } from "node:fs";
import type { HeldPrompt, PromptDecision } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { canonical, isWithin } from "../files/disk.ts";
import type { Watcher } from "../receive/watcher.ts";
import type { Inbox } from "./inbox.ts";

/** How long a prompt waits for the thread's first snapshot before it runs without it. */
const PATIENCE_MS = 15_000;

export interface PromptParts {
  binding: HeldBinding;
  watcher: Watcher;
  inbox: Inbox;
  ownItems: { isBusy(): boolean };
}

/** Decides when a connected chat's prompt may run, and what goes before it. */
export function createPromptGate(
  context: Context,
  { binding, watcher, inbox, ownItems }: PromptParts,
) {
  const isReading = () => watcher.isConnecting || ownItems.isBusy();

  /** An earlier version ran chats in Delta's own checkout, where teammates' files are unchecked. */
  function whyNotHere(): string | undefined {
    const { workspace } = binding.value;
    if (workspace?.isMounted)
      return "This chat was joined by an earlier version, and its files have stopped syncing.";
    if (workspace && !existsSync(workspace.directory))
      return "The folder of this chat's Delta thread is gone.";
    return undefined;
  }

  /** Whether the chat works inside a shared folder, and so must get no context from outside it. */
  function isFolderChat(): boolean {
    const { folder } = binding.value;
    const { directory } = context.agent;
    if (!folder || directory === undefined) return false;
    return isWithin(folder.directory, canonical(directory)) && !context.isScope(folder.directory);
  }

  function decide({ takesContext }: HeldPrompt): PromptDecision {
    const obstacle = whyNotHere();
    if (obstacle)
      return { kind: "refuse", message: `${obstacle} Join the thread again, or start a new chat.` };
    return {
      kind: "release",
      context: inbox.take(takesContext ? watcher.view : undefined),
      withoutPersonalContext: binding.value.role === "member" || isFolderChat(),
    };
  }

  return {
    /** What a prompt has to wait for, if anything: the thread's first snapshot. */
    prepare(signal: AbortSignal): Promise<void> | undefined {
      if (!isReading()) return undefined;
      const briefly = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
      return context.until(() => !isReading(), briefly);
    },
    decide,
  };
}
