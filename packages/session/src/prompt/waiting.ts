import { existsSync } from "node:fs";
import type { HeldPrompt, PromptDecision } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";
import type { Files } from "../files/files.ts";
import type { Watcher } from "../receive/watcher.ts";
import type { Inbox } from "./inbox.ts";

/** How long a prompt waits for something that it could also do without. */
const PATIENCE_MS = 15_000;

export interface PromptParts {
  binding: HeldBinding;
  files: Files;
  watcher: Watcher;
  inbox: Inbox;
  ownItems: { isBusy(): boolean };
}

/** Decides when a connected chat's prompt may run, and what goes before it. */
export function createPromptGate(
  context: Context,
  { binding, files, watcher, inbox, ownItems }: PromptParts,
) {
  const isFolderMissing = () => {
    const { workspace } = binding.value;
    return workspace !== undefined && !existsSync(workspace.directory);
  };
  const isMounting = () => binding.value.role === "member" && files.state.kind === "starting";

  const isReading = () => watcher.isConnecting || ownItems.isBusy();

  function refusal(): PromptDecision {
    const { state } = files;
    const why =
      state.kind === "failed"
        ? `${state.problem.cause} ${state.problem.cure}`
        : "Join the thread again, or start a new chat.";
    return { kind: "refuse", message: `The folder of this chat's Delta thread is gone. ${why}` };
  }

  function decide({ takesContext }: HeldPrompt): PromptDecision {
    if (isFolderMissing()) return refusal();
    return {
      kind: "release",
      context: inbox.take(takesContext ? watcher.view : undefined, files.otherCheckouts()),
      withoutPersonalContext: binding.value.role === "member",
    };
  }

  async function wait(signal: AbortSignal) {
    const briefly = () => AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    await context.until(() => !isMounting(), isFolderMissing() ? signal : briefly());
    await context.until(() => !isReading(), briefly());
  }

  return {
    /** What a prompt has to wait for, if anything: its folder, and the thread's first snapshot. */
    prepare(signal: AbortSignal): Promise<void> | undefined {
      if (isFolderMissing() && binding.value.mode !== "off") void files.start();
      return isMounting() || isReading() ? wait(signal) : undefined;
    },
    decide,
  };
}
