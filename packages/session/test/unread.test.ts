import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { trackUnread } from "../src/index.ts";
import { dueAtMs } from "../src/unread/pace.ts";
import { createWorld, quickClock } from "./world.ts";

const MINUTE = 60_000;

function track(world, { user = "ada", ...options } = {}) {
  const { delta, stateDirectory } = world.optionsOf(user);
  const tracker = trackUnread({ delta, stateDirectory, scope: "", onChange() {}, ...options });
  onTestFinished(() => tracker.close());
  const unread = () => tracker.threads.flatMap((thread) => thread.unread);
  const news = () => unread().map(({ kind, from, excerpt }) => `${kind} ${from}: ${excerpt}`);
  return { tracker, unread, news };
}

/** Ada's shared chat after one turn, known to a tracker. */
async function setup(options) {
  const world = createWorld();
  const shared = await world.share();
  await shared.agent.prompt("Plan");
  await shared.session.flush();
  const tracked = track(world, options);
  await tracked.tracker.refresh();
  const [{ id }] = tracked.tracker.threads;
  return { world, ...shared, ...tracked, id, grace: world.emulator.teammate("grace") };
}

it("counts teammates' messages and comments as they come, and none of one's own", async () => {
  const { tracker, session, agent, url, grace, news, id, world } = await setup();
  tracker.attach(session);
  tracker.setActive(true);
  grace.comment(url, { text: "Why?", quote: "re Plan" });
  await agent.prompt("Again");
  await session.post("A note of mine");
  await session.flush();
  world.emulator.teammate("ada").comment(url, { text: "Mine, from the app" });
  grace.send(url, "By 5pm");
  await expect.poll(news).toEqual(["comment Grace: Why?", "message Grace: By 5pm"]);

  tracker.markRead(id);
  grace.comment(url, { text: "And this?", quote: "re Plan" });
  await expect.poll(news).toEqual(["comment Grace: And this?"]);
});

it("counts an agent's whole answer once, and reads it as one", async () => {
  const { tracker, url, grace, news, unread, id } = await setup();
  grace.send(url, "Go");
  grace.reply(url, "First");
  grace.toolCall(url, { title: "Read" });
  grace.reply(url, "Second");
  await tracker.check();
  expect(news()).toEqual(["message Grace: Go", "agent Grace: First"]);
  tracker.markRead(id, [unread()[1].id]);
  grace.comment(url, { text: "More" });
  await tracker.check();
  expect(news()).toEqual(["message Grace: Go", "comment Grace: More"]);
});

it("remembers what was read and announced through a restart, and saves no text", async () => {
  const { world, tracker, url, grace, unread, id } = await setup();
  for (const text of ["Read", "Told"]) grace.comment(url, { text: `${text} heron` });
  await tracker.check();
  tracker.markRead(id, [unread()[0].id]);
  tracker.markAnnounced();
  await tracker.close();
  const values = join(world.stateDirectory, "values");
  const [name] = await readdir(values);
  expect(await readFile(join(values, name), "utf8")).not.toContain("heron");

  grace.comment(url, { text: "Later" });
  const next = track(world);
  await next.tracker.check();
  expect(next.unread()).toMatchObject([
    { excerpt: "Told heron", isAnnounced: true },
    { excerpt: "Later", isAnnounced: false },
  ]);
});

it.for(["{", '{"version":1,"value":{"version":2}}'])(
  "leaves the marks %s as they are, and still counts",
  async (text) => {
    const { world, tracker, url, grace } = await setup();
    await tracker.close();
    const values = join(world.stateDirectory, "values");
    const path = join(values, (await readdir(values))[0]);
    await writeFile(path, text);
    const next = track(world);
    await next.tracker.refresh();
    grace.send(url, "Hello");
    await next.tracker.check();
    expect(next.news()).toEqual(["message Grace: Hello"]);
    await next.tracker.close();
    expect(await readFile(path, "utf8")).toBe(text);
  },
);

it("takes a followed thread's past as read, except what follows the app's earlier mark", async () => {
  const { world, url, grace } = await setup();
  const seen = grace.send(url, "Seen");
  grace.send(url, "Missed");
  const clock = { ...quickClock, now: () => Date.now() + MINUTE };
  for (const user of ["bo", "cy"]) await world.follow(user, url);
  const fresh = track(world, { user: "bo", clock });
  const marked = track(world, { user: "cy", clock, lastSeen: () => seen });
  await Promise.all([fresh.tracker.check(), marked.tracker.check()]);
  expect(fresh.tracker.threads).toMatchObject([{ role: "follower", unread: [], problem: null }]);
  expect(marked.unread()).toMatchObject([{ excerpt: "Missed", isAnnounced: true }]);
});

it("looks into a closed chat only while active, and leaves no process", async () => {
  const { world, tracker, session, url, grace, news } = await setup({ clock: quickClock });
  await session.close();
  const before = world.ada.invocations().length;
  await tracker.refresh();
  expect(world.ada.invocations()).toHaveLength(before);

  tracker.setActive(true);
  await expect.poll(() => world.ada.invocations().length).toBeGreaterThan(before);
  await expect.poll(() => world.running()).toEqual([]);
  grace.send(url, "Anyone?");
  await tracker.check();
  expect(news()).toEqual(["message Grace: Anyone?"]);
  await tracker.close();
  expect(world.running()).toEqual([]);
});

it("looks again by itself when a thread is due", async () => {
  let nowMs = Date.now();
  const naps = [];
  const sleep = (ms, signal) =>
    new Promise((resolve) => {
      naps.push({ ms, resolve });
      signal.addEventListener("abort", resolve);
    });
  const { tracker, url, grace, news } = await setup({ clock: { now: () => nowMs, sleep } });
  tracker.setActive(true);
  await expect.poll(() => naps.map(({ ms }) => ms)).toEqual([2 * MINUTE]);
  grace.send(url, "Anyone?");
  nowMs += 2 * MINUTE;
  naps[0].resolve();
  await expect.poll(news).toEqual(["message Grace: Anyone?"]);
});

it("keeps its count through an outage, and drops a thread that is no longer shared", async () => {
  const { world, tracker, session, url, grace, news } = await setup();
  grace.comment(url, { text: "Hello" });
  await tracker.check();
  world.ada.configure({ signedOut: true });
  await tracker.check();
  expect(tracker.threads[0].problem.code).toBe("authentication_required");
  expect(news()).toHaveLength(1);

  world.ada.configure({ signedOut: false });
  tracker.attach(session);
  await session.unshare();
  await expect.poll(() => tracker.threads).toEqual([]);
});

describe("the next look", () => {
  const atMs = 10_000 * MINUTE;
  it.for([
    ["a busy thread", 0, 0, 2],
    ["one that was quiet for a day", 24 * 60, 0, 15],
  ])("into %s", ([, quiet, failures, minutes]) => {
    expect(dueAtMs({ atMs, failures }, atMs - quiet * MINUTE) - atMs).toBe(minutes * MINUTE);
  });

  it("is later after failures, and at most half an hour away", () => {
    const waitMs = dueAtMs({ atMs, failures: 20 }, atMs) - atMs;
    expect(waitMs).toBeGreaterThan(2 * MINUTE);
    expect(waitMs).toBeLessThanOrEqual(30 * MINUTE);
  });
});
