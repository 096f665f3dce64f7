import { createDeltaCli } from "@delta-bridge/delta-cli";
import { systemClock } from "@delta-bridge/outbox";
import type { DeliverOptions, Session } from "../api.ts";
import { createFolders } from "../device/folders.ts";
import { defaultStateDirectory } from "../device/state-directory.ts";
import { toSessionError } from "../problems.ts";
import { liveFolderAt } from "./live-folder.ts";
import { syncOf } from "./mounts.ts";

const POLL_MS = 200;

type Standing = "syncing" | "troubled" | "stopped";

/**
 * Closes the session of a folder's owner, for a program that ends with it. Delta gives no receipt for
 * a file, so true means that it was syncing without trouble, and then let go of the folder by itself.
 * It is false if the mount had to be killed, which on Windows is always so.
 * Give the session's own `delta` and `stateDirectory`. Each of the two waits lasts up to `waitMs`.
 */
export async function closeWhenUploaded(
  session: Session,
  options: Pick<DeliverOptions, "delta" | "stateDirectory" | "clock" | "signal" | "waitMs"> = {},
): Promise<boolean> {
  const { delta = createDeltaCli(), clock = systemClock, waitMs = 10_000 } = options;
  const { stateDirectory = defaultStateDirectory(), signal = new AbortController().signal } =
    options;
  const { folder } = session;

  async function standingOf(checkout: string): Promise<Standing> {
    const { states, isTroubled } = await syncOf(delta, checkout, { signal });
    if (isTroubled) return "troubled";
    return states.some((state) => state !== "inactive") ? "syncing" : "stopped";
  }

  async function standingAfter(passing: Standing, checkout: string) {
    const untilMs = clock.now() + waitMs;
    for (;;) {
      const standing = await standingOf(checkout);
      if (standing !== passing || clock.now() >= untilMs) return standing;
      await clock.sleep(POLL_MS, signal);
    }
  }

  try {
    if (!folder) return false;
    const folders = createFolders(stateDirectory);
    const { checkout } = folders.placesOf(await folders.read(folder.id));
    if ((await standingAfter("troubled", checkout)) !== "syncing") return false;
    if (folder.state.kind !== "syncing") return false;
    const live = liveFolderAt({ folders }, folder.id);
    await session.close();
    if (live?.wasMountKilled()) return false;
    // The last upload comes as the mount stops, and Delta's app may go on with it after that.
    return (await standingAfter("syncing", checkout)) === "stopped";
  } catch (error) {
    throw toSessionError(error);
  } finally {
    await session.close();
  }
}
