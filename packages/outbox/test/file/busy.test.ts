import { expect, it, vi } from "vitest";
import { retryWhileBusy } from "../../src/index.ts";
import { systemError } from "../support/setup.ts";

const instantClock = () => ({ now: () => 0, sleep: vi.fn(async () => undefined) });

it.for(["EPERM", "EBUSY", "EACCES"])("tries again after %s", async (code) => {
  const attempt = vi.fn().mockRejectedValueOnce(systemError(code)).mockResolvedValue("done");
  expect(await retryWhileBusy(attempt, instantClock())).toBe("done");
});

it("throws any other error at once", async () => {
  const attempt = vi.fn().mockRejectedValue(systemError("ENOSPC"));
  await expect(retryWhileBusy(attempt, instantClock())).rejects.toThrow("ENOSPC");
  expect(attempt).toHaveBeenCalledOnce();
});

it("gives up on a refusal that lasts", async () => {
  const clock = instantClock();
  const attempt = vi.fn().mockRejectedValue(systemError("EPERM"));
  await expect(retryWhileBusy(attempt, clock)).rejects.toThrow("EPERM");
  expect(clock.sleep.mock.calls.reduce((sum, [ms]) => sum + ms, 0)).toBe(4270);
});
