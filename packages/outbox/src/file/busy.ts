import { systemClock, type Clock } from "../clock.ts";

const busyCodes = new Set<unknown>(["EPERM", "EBUSY", "EACCES"]);
// About four seconds in all. Counted in attempts, so that a change of the clock has no effect.
const waitsMs = [10, 20, 40, 80, 160, 320, 640, 1000, 1000, 1000];

/**
 * Repeats a rename or a removal that fails because another program, such as a virus scanner, has
 * the file open. A refusal that lasts is thrown after about four seconds, and any other at once.
 */
export async function retryWhileBusy<Result>(
  attempt: () => Promise<Result>,
  clock: Clock = systemClock,
): Promise<Result> {
  for (const waitMs of waitsMs) {
    try {
      return await attempt();
    } catch (error) {
      if (!busyCodes.has((error as NodeJS.ErrnoException).code)) throw error;
    }
    await clock.sleep(waitMs);
  }
  return attempt();
}
