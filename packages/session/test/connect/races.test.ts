import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { createWorld, quickClock } from "../world.ts";

it("runs no command once it is closed, though a stop was under way", async () => {
  const world = createWorld({ clock: quickClock });
  const { session } = await world.share();
  const stopping = session.unshare();
  world.ada.breakNext("thread unshare", { kind: "hang" });
  await setImmediate();
  await Promise.allSettled([stopping, session.close()]);
  await expect.poll(() => world.running()).toEqual([]);
});
