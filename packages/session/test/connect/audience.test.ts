import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { createAgent, createWorld, quickClock } from "../world.ts";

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

it("invites through an outage and a crash, ten at a time, and lists only whom Delta has invited", async () => {
  const world = createWorld({ offline: true, clock: quickClock });
  const invite = Array.from({ length: 23 }, (_, n) => `p${n}@example.com`);
  const session = await world.open(createAgent());
  const { invitations } = await session.share({ invite: [...invite, "no address"] });
  expect(invitations[0]).toEqual({ email: invite[0], status: "pending" });
  expect(session.state).toMatchObject({ kind: "offline", thread: { invited: [] } });

  await world.crash(session);
  world.ada.configure({ offline: false });
  world.ada.failNext("thread invite");
  const reopened = await world.open(createAgent());
  await reopened.flush();
  expect(reopened.state.thread).toMatchObject({
    invited: invite,
    refused: [{ email: "no address" }],
    pending: { invitations: [] },
  });
  expect(world.emulator.threads()[0].invited).toHaveLength(23);
});

it("follows the audience as it is changed in Delta", async () => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  for (const audience of ["unlisted", "private", "organization", "unlisted"]) {
    world.emulator.teammate("ada").setAudience(url, audience);
    await agent.prompt(`Now ${audience}`);
    await expect.poll(() => session.state.thread.visibility).toBe(audience);
  }
  expect((await session.preview()).audience.visibility).toBe("unlisted");
  expect((await session.share({ visibility: "organization" })).visibility).toBe("unlisted");
});

it("keeps what an earlier share left pending when a later one fails", async () => {
  const world = createWorld();
  const { session } = await world.share({ visibility: "private" });
  world.ada.configure({ offline: true });
  await session.share({ visibility: "organization", invite: ["first@example.com"] });
  const stopListening = session.subscribe(({ step }) => {
    if (step === "audience") world.ada.configure({ signedOut: true });
  });
  const second = { visibility: "private", invite: ["second@example.com"] };
  await expect(session.share(second)).rejects.toThrow();
  stopListening();

  world.ada.configure({ offline: false, signedOut: false });
  await session.retry();
  await session.flush();
  expect(world.emulator.threads()).toMatchObject([
    { visibility: "organization", invited: ["first@example.com"] },
  ]);
});

it("asks for the audience again after a failure, before it skips a wish, and on Retry after a stop", async () => {
  const world = createWorld({ clock: quickClock });
  const { agent, session, url } = await world.share();
  await agent.prompt("First");
  await session.flush();
  await expect.poll(() => world.running()).toHaveLength(1);
  const app = world.emulator.teammate("ada");
  app.setAudience(url, "unlisted");
  world.ada.failNext("thread status", { code: "failed", retryable: true });
  await session.retry();
  await expect.poll(() => session.state.thread.visibility).toBe("unlisted");

  app.setAudience(url, "private");
  await session.share({ visibility: "organization" });
  expect(world.emulator.threads()[0].visibility).toBe("organization");

  await session.unshare();
  app.setAudience(url, "unlisted");
  await session.retry();
  expect(session.state.thread.visibility).toBe("unlisted");
});

it("stays live while it only invites, and leaves the audience as it is", async () => {
  const world = createWorld();
  const { session } = await world.share({ visibility: "organization" });
  const kinds = new Set();
  session.subscribe(({ kind }) => kinds.add(kind));
  await Promise.all(
    ["bo@example.com", "cy@example.com"].map((to) => session.share({ invite: [to] })),
  );
  expect([...kinds]).toEqual(["live"]);
  expect(world.emulator.threads()).toMatchObject([
    { visibility: "organization", invited: ["bo@example.com", "cy@example.com"] },
  ]);
});
