import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { createAgent, createWorld } from "../world.ts";

it("lets the organization in after a crash between the export and that step", async () => {
  const world = createWorld();
  const crashed = `${world.stateDirectory}-crashed`;
  const session = await world.open(createAgent());
  const stopCopying = session.subscribe(({ step }) => {
    if (step !== "audience") return;
    stopCopying();
    cpSync(world.stateDirectory, crashed, { recursive: true });
  });
  world.ada.failNext("thread share", { code: "failed", retryable: false });
  await expect(session.share({ visibility: "organization" })).rejects.toThrow();
  await session.close();

  await (await world.open(createAgent(), { stateDirectory: crashed })).flush();
  expect(world.emulator.threads()).toMatchObject([{ visibility: "organization" }]);
});
