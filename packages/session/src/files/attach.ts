import { DeltaCliError, type DeltaCli } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadIdOf, worktreeIdOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import type { Folder } from "../device/folders.ts";
import { union } from "../union.ts";
import type { Files } from "./chat-files.ts";
import { carryOver } from "./upgrade.ts";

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

/** Each `worktree create` makes a new identity, so a staging checkout that has one keeps it. */
async function worktreeOf({ delta, folders }: Context, folder: Folder, signal: AbortSignal) {
  const saved = (await folders.read(folder.id)).copy?.reference;
  if (saved !== undefined) return saved;
  const { checkout } = folders.placesOf(folder);
  const { reference } = await delta.createWorktree(checkout, { signal });
  // Another chat may have created the worktree meanwhile.
  const { copy } = await folders.update(folder.id, ({ copy }) => ({
    copy: copy && { ...copy, reference: copy.reference ?? reference },
  }));
  return copy?.reference ?? reference;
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

/** A thread can have only one worktree per repository, so the previous one is detached first. */
async function switchTo(
  context: Context,
  binding: HeldBinding,
  folder: Folder,
  signal: AbortSignal,
) {
  const { id, directory } = folder;
  const reference = await worktreeOf(context, folder, signal);
  const { folder: before, checkout: old, externalId } = binding.value;
  if (before?.reference && worktreeIdOf(before.reference) === worktreeIdOf(reference))
    return before.reference;
  if (old && (await attachedAs(context.delta, binding, old.reference, signal)) !== null)
    await carryOver(context, binding, { old, folder }, signal);

  await context.folders.update(id, ({ chats }) => ({ chats: union(chats, [externalId]) }));
  await Promise.all([
    binding.apply({ type: "folder_dropped" }),
    binding.apply({ type: "folder_chosen", folder: { id, directory, reference } }),
  ]);
  return reference;
}

/** Adds a folder's staging checkout to the thread. It moves no files, and is safe to repeat after any step. */
export async function attachFolder(
  context: Context,
  { binding, files }: { binding: HeldBinding; files: Files },
  folder: Folder,
  signal: AbortSignal,
): Promise<void> {
  const { delta } = context;
  const { id, directory } = folder;
  const wanted = await switchTo(context, binding, folder, signal);
  await files.settled();
  for (const reference of binding.value.detaching ?? []) {
    await detach(delta, binding, reference, signal);
    await binding.apply({ type: "detached", reference });
  }
  const attached = await attachedAs(delta, binding, wanted, signal);
  const attaching = async () =>
    (await delta.attachWorktree(wanted, threadIdOf(binding), { signal })).reference;
  // Attaching twice fails, so a failure proves nothing while Delta cannot tell what is attached.
  const reference =
    attached ??
    (await attaching().catch((error: unknown) => {
      throw attached === undefined ? cannotTell(error) : error;
    }));
  await context.folders.update(id, ({ copy }) => ({ copy: copy && { ...copy, reference } }));
  signal.throwIfAborted();
  await binding.apply({ type: "folder_chosen", folder: { id, directory, reference } });
}
