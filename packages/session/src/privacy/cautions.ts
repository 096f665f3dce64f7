import type { Context } from "../context.ts";
import type { Binding } from "../device/binding.ts";
import type { Problem } from "../problems.ts";
import { inertLine } from "../render/inert.ts";
import { unmatchedPrivatePaths } from "./unmatched.ts";

const KEPT_ELSEWHERE: Problem = {
  code: "kept_out_before",
  cause:
    "Part of this chat was kept out of another thread while sharing was paused or stopped. This share includes that part.",
  cure: "Read it in the preview first.",
};

async function wasKeptElsewhere({ agent, bindings }: Context, own: Binding | undefined) {
  if (agent.conversationId === undefined) return false;
  for (const id of await bindings.ids()) {
    // A binding that cannot be read is reported where its own chat opens.
    const other = await bindings.read(id).catch(() => undefined);
    if (id === own?.externalId || other?.conversationId !== agent.conversationId) continue;
    // A paused chat may have gone on while nothing was listening.
    if (other.hasKeptTurns || other.mode === "paused") return true;
  }
  return false;
}

/** What may make a share send more than the user expects. */
export async function cautionsFor(
  context: Context,
  share: { binding: Binding | undefined; folder: string | undefined; withPast: boolean },
  signal: AbortSignal,
): Promise<Problem[]> {
  const { privatePaths, root = share.folder ?? context.agent.directory } = context.givenPrivacy();
  const unmatched =
    root === undefined ? [] : await unmatchedPrivatePaths({ privatePaths, root, signal });
  const isKept = share.withPast && (await wasKeptElsewhere(context, share.binding));
  return [
    ...(isKept ? [KEPT_ELSEWHERE] : []),
    ...unmatched.map((entry) => ({
      code: "unmatched_private_path",
      cause: `The private path "${inertLine(entry)}" matches no file or folder, so it protects nothing yet.`,
      cure: "Check its spelling.",
    })),
  ];
}
