import type { HeldFile, Session } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";

const WAYS = {
  out: { write: "not sent", delete: "not deleted from the thread" },
  in: { write: "not taken in", delete: "not deleted here" },
};

export const describeHeld = ({ path, direction, change, reason }: HeldFile): string =>
  inertLine(`${path} (${WAYS[direction][change]}): ${reason}`);

/** Whether the user's approval would let a held file sync in that direction. */
export const canRelease = (direction: HeldFile["direction"]) => (file: HeldFile) =>
  file.direction === direction && file.ticket !== undefined;

/**
 * Releases the held files that `--allow` names. Deletions are held in bulk, so naming a folder
 * releases all the deletions in it.
 */
export async function releaseAllowed({ folder }: Session, allowed: string[] = []): Promise<void> {
  if (!folder || folder.state.kind === "none") return;
  const isNamed = ({ path, change }: HeldFile) =>
    allowed.includes(path) ||
    (change === "delete" &&
      allowed.some((each) => each === "." || path.startsWith(each.replace(/\/?$/, "/"))));
  const named = folder.state.held.filter(canRelease("out")).filter(isNamed);
  if (named.length > 0) await folder.release(named);
}

export function howToAllow(held: HeldFile[]): string[] {
  const changes = held.filter(canRelease("out")).map(({ change }) => change);
  return [
    ...(changes.includes("write") ? ["To send a file anyway, add --allow PATH."] : []),
    ...(changes.includes("delete")
      ? ["To pass on the deletions in a folder, add --allow FOLDER."]
      : []),
  ];
}
