import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { Invitation } from "../api.ts";
import type { Context } from "../context.ts";
import { threadIdOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";

/** While Delta cannot be reached, this stays pending, and follows the upload. */
export async function openToOrganization(
  { delta, log }: Context,
  binding: HeldBinding,
  signal: AbortSignal,
): Promise<void> {
  await binding.apply({ type: "organization_wished" });
  try {
    const { url } = await delta.shareThread(threadIdOf(binding), { signal });
    await binding.apply({ type: "organization_let_in", url });
  } catch (error) {
    if (!(error instanceof DeltaCliError && error.retryable)) throw error;
    log.error("share", error);
  }
}

export async function invite(
  { delta }: Context,
  binding: HeldBinding,
  emails: string[],
  signal: AbortSignal,
): Promise<Invitation[]> {
  if (emails.length === 0) return [];
  // Saved first, like the organization: the call may take effect and never answer.
  const before = binding.value.invited;
  await binding.apply({ type: "invited_set", invited: [...before, ...emails] });
  const { url, results } = await delta.invite(threadIdOf(binding), emails, { signal });
  const invitations = results.map(({ email, ...result }): Invitation =>
    result.status === "invited"
      ? { email, status: "invited" }
      : { email, status: "failed", message: result.message },
  );
  const added = invitations.filter(({ status }) => status === "invited").map(({ email }) => email);
  await binding.apply({ type: "invited_set", url, invited: [...before, ...added] });
  return invitations;
}

export async function makePrivate({ delta }: Context, binding: HeldBinding, signal: AbortSignal) {
  const { threadId } = binding.value;
  try {
    if (threadId !== undefined) await delta.unshareThread(threadId, { signal });
  } catch (error) {
    // Not uploaded yet, and it will upload as private.
    if (!(error instanceof DeltaCliError && error.code === "not_shared")) throw error;
  }
  await binding.apply({ type: "unshared" });
}
