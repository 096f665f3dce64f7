import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { createWorld, reply } from "../world.ts";

it("records nothing after a pause, though a resume was still waiting in line", async () => {
  const world = createWorld();
  const { agent, session } = await world.share();
  await session.pause();

  const requests = Promise.all([session.resume(), session.pause()]);
  await setImmediate();
  agent.emit(reply("private"));
  await requests;
  await session.flush();
  expect(session.state.kind).toBe("paused");
  expect(world.outline()).toEqual([]);
});
