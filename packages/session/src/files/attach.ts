import { realpath } from "node:fs/promises";
import { DeltaCliError, type DeltaCli } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadIdOf, worktreeIdOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { folderRecord } from "../device/folders.ts";
import { explain, SessionError } from "../problems.ts";

/** Its reference on the thread, null if it is not attached, and undefined if Delta cannot tell now. */
async function attachedAs(
  delta: DeltaCli,
  binding: HeldBinding,
  reference: string,
  signal: AbortSignal,
) {
  const { worktrees } = await delta.status(threadIdOf(binding), { ...producerOf(binding), signal });
  if (worktrees.status !== "available") return undefined;
  const same = worktrees.items.find(
    (each) => worktreeIdOf(each.reference) === worktreeIdOf(reference),
  );
  return same?.reference ?? null;
}

/** Each `worktree create` makes a new identity, so a folder that has one keeps it. */
async function worktreeOf(
  { delta, stateDirectory }: Context,
  binding: HeldBinding,
  directory: string,
  signal: AbortSignal,
) {
  const record = folderRecord(stateDirectory, binding.value.account.id, directory);
  const saved = (await record.read()).reference ?? "";
  const { worktrees } = await delta.listWorktrees({ signal });
  const known =
    worktrees.find((each) => each.directories.some((d) => d.directory === directory)) ??
    worktrees.find(({ reference }) => worktreeIdOf(reference) === worktreeIdOf(saved));
  const { reference } = known ?? (await delta.createWorktree(directory, { signal }));
  await record.update({ reference });
  return reference;
}

function cannotShare(folder: string, error: unknown) {
  const { code, cause } = explain(error);
  if (!["ENOENT", "failed", "invalid_reference", "invalid_invocation"].includes(code)) return error;
  return new SessionError(
    {
      code,
      cause: `The files in ${folder} cannot be shared. ${cause}`,
      cure: "Choose the top level of a Git checkout that has a remote, or share the conversation only.",
    },
    { cause: error },
  );
}

/** Takes a worktree off the thread. It fails unless Delta has done that, or says that it is off. */
export async function detach(
  delta: DeltaCli,
  binding: HeldBinding,
  reference: string,
  signal: AbortSignal,
) {
  try {
    await delta.detachWorktree(reference, threadIdOf(binding), { signal });
  } catch (error) {
    if (!(error instanceof DeltaCliError) || error.retryable) throw error;
    const attached = await attachedAs(delta, binding, reference, signal);
    if (attached === undefined) throw cannotTell(error);
    if (attached === reference) throw error;
    // A share that was cut short may not have saved the suffix.
    if (attached !== null) await delta.detachWorktree(attached, threadIdOf(binding), { signal });
  }
}

const cannotTell = (cause: unknown) =>
  new DeltaCliError("Delta cannot tell yet which folders the thread has", {
    code: "failed",
    retryable: true,
    cause,
  });

/** Adds a checkout to the thread. It moves no files, and is safe to repeat after any step. */
export async function attachCheckout(
  context: Context,
  binding: HeldBinding,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const { delta } = context;
  let checkout = binding.value.checkout;
  try {
    const directory = await realpath(folder);
    if (checkout?.directory !== directory) {
      const reference = await worktreeOf(context, binding, directory, signal);
      checkout = { directory, reference };
      await Promise.all([
        binding.apply({ type: "checkout_dropped" }),
        binding.apply({ type: "checkout_chosen", checkout }),
      ]);
    }
  } catch (error) {
    throw cannotShare(folder, error);
  }
  const attached = await attachedAs(delta, binding, checkout.reference, signal);
  const attaching = async (wanted: string) =>
    (await delta.attachWorktree(wanted, threadIdOf(binding), { signal })).reference;
  // Attaching twice fails, so a failure proves nothing while Delta cannot tell what is attached.
  const reference =
    attached ??
    (await attaching(checkout.reference).catch((error: unknown) => {
      throw attached === undefined ? cannotTell(error) : error;
    }));
  await binding.apply({ type: "checkout_chosen", checkout: { ...checkout, reference } });
}
