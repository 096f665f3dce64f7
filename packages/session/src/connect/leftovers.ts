import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "../context.ts";
import { storageOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { removeStored } from "../device/stored.ts";
import { givenFile } from "../prompt/inbox.ts";
import { backlogOf, removeRecords } from "../record/storage.ts";

/** Where a joined chat works, unless the user names a folder. */
export const workspaceOf = ({ stateDirectory }: Context, binding: HeldBinding) =>
  join(stateDirectory, "workspaces", binding.value.externalId);

/**
 * Removes the files of a thread that was left, or of a join that failed. Resolves to
 * whether the binding was removed too. An owner's records are removed when sharing stops.
 */
export async function removeLeftovers(context: Context, binding: HeldBinding): Promise<boolean> {
  const { mode, role, workspace } = binding.value;
  if (mode !== "off" || role === "owner") return false;
  const { unsent, isTurnOpen } = await backlogOf(storageOf(binding));
  if (unsent > 0 || isTurnOpen) return false;
  if (workspace) {
    // The chat is still there, and must still be known as one that was in someone else's thread.
    await removeRecords(storageOf(binding));
    await removeStored(givenFile(binding));
    return false;
  }
  // A folder that holds anything stays.
  await rmdir(workspaceOf(context, binding)).catch(() => undefined);
  await binding.discard();
  return true;
}
