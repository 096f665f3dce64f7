import type { PromptDecision } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { folderTrust } from "../files/trust/index.ts";
import { explain } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import { untilAborted } from "../task.ts";

/**
 * Keeps an agent from running in a mounted folder before the user has seen what would execute
 * there. It goes by the folder, since an unshared chat in it would run the same hooks.
 */
export function createTrustGate(context: Context, checkout: () => string | undefined) {
  const { agent, stateDirectory, confirmTrust, warn } = context;

  const guarded = () =>
    [...new Set([agent.directory, checkout()])]
      .flatMap((directory) =>
        directory === undefined ? [] : folderTrust({ stateDirectory, directory }),
      )
      .filter((trust) => trust.isGuarded());

  async function untrustedPaths(signal: AbortSignal) {
    for (const trust of guarded()) {
      const checked = await trust.check();
      const { question, warnings } = checked;
      warnings.forEach(warn);
      if (!question) continue;
      const isTrusted =
        confirmTrust && (await untilAborted(confirmTrust(question, signal), signal));
      if (!isTrusted) return question.items.map(({ path }) => path);
      await checked.accept();
    }
    return [];
  }

  return {
    applies: () => guarded().length > 0,
    /** Resolves to a refusal, or to undefined if the agent may run. */
    async check(signal: AbortSignal): Promise<PromptDecision | undefined> {
      let message: string;
      try {
        const paths = await untrustedPaths(signal);
        if (paths.length === 0) return undefined;
        message = `This folder has configuration that you have not trusted: ${someOf(paths)}. Trust or remove it, then send again.`;
      } catch (error) {
        const { cause, cure } = explain(error);
        message = `This folder's configuration could not be checked. ${cause} ${cure}`;
      }
      return { kind: "refuse", message };
    },
  };
}
