import { realpath } from "node:fs/promises";
import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadIdOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { folderRecord } from "../device/folders.ts";
import { explain, SessionError } from "../problems.ts";

/** A reference gains a `#t=…` suffix on being attached. */
const identityOf = (reference: string) => reference.split("#")[0];

async function attachedReference(delta: DeltaCli, binding: HeldBinding, signal: AbortSignal) {
  const { worktrees } = await delta.status(threadIdOf(binding), { ...producerOf(binding), signal });
  const wanted = identityOf(binding.value.checkout?.reference ?? "");
  if (worktrees.status !== "available") return undefined;
  return worktrees.items.find(({ reference }) => identityOf(reference) === wanted)?.reference;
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
    worktrees.find(({ reference }) => identityOf(reference) === identityOf(saved));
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

/** Takes the binding's checkout, if it has one, off its thread. */
export async function detachCheckout(delta: DeltaCli, binding: HeldBinding, signal: AbortSignal) {
  if (!binding.value.checkout) return;
  const reference = await attachedReference(delta, binding, signal);
  if (reference) await delta.detachWorktree(reference, threadIdOf(binding), { signal });
  await binding.apply({ type: "checkout_set", checkout: undefined });
}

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
      await detachCheckout(delta, binding, signal);
      checkout = { directory, reference };
      await binding.apply({ type: "checkout_set", checkout });
    }
  } catch (error) {
    throw cannotShare(folder, error);
  }
  const reference =
    (await attachedReference(delta, binding, signal)) ??
    (await delta.attachWorktree(checkout.reference, threadIdOf(binding), { signal })).reference;
  await binding.apply({ type: "checkout_set", checkout: { ...checkout, reference } });
}
