import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { execa } from "execa";
import { expect, it, onTestFinished, vi } from "vitest";
import { createDeltaCli, createThreadView, keepWatching } from "../src/index.ts";
import { createCheckout } from "./support/checkout.ts";
import { failureOf, message, producer, record, temporaryFolder } from "./support/scripts.ts";

function setUp(settings = {}) {
  const directory = temporaryFolder();
  const emulator = createEmulator({ directory });
  const computer = emulator.computer("ada", settings);
  return { directory, emulator, computer, delta: createDeltaCli(computer.inProcess) };
}

it("records through a lost receipt, and a teammate follows through a reset", async () => {
  const { emulator, computer, delta } = setUp({ splitLines: true, errorFormat: "pretty" });
  const options = { source: "test", externalId: "--help", producerName: "-Agent" };
  const { thread_id } = await delta.createThread(options);
  const { url } = await delta.shareThread(thread_id);

  const lines = [record(1, message("a", "猫")), record(2, message("b", "Hello"))];
  computer.failNextAppend({ afterRecords: 1, loseReceipts: true });
  const lost = await failureOf(delta.append(thread_id, lines, options));
  expect(lost).toMatchObject({ retryable: true, receipts: [] });
  const receipts = await delta.append(thread_id, lines, options);
  expect(receipts.map(({ disposition }) => disposition)).toEqual(["duplicate", "recorded"]);

  const teammate = emulator.computer("bo");
  const view = createThreadView();
  let snapshots = 0;
  for await (const event of keepWatching(createDeltaCli(teammate), url, { minDelayMs: 1 })) {
    view.apply(event);
    if (event.type === "item.append") break;
    if (event.type !== "live") continue;
    if (++snapshots === 1) teammate.interruptWatches();
    else await delta.append(thread_id, [record(3, message("b", "Hello, Bo"))], options);
  }
  expect(view.items().map(({ author, content }) => [author.name, content.text])).toEqual([
    ["-Agent", "猫"],
    ["-Agent", "Hello, Bo"],
  ]);
});

it("signs in, then creates, selects and invites to an organization", async () => {
  const { delta } = setUp({ signedOut: true, errorStream: "stderr", errorExitCode: 2 });
  expect(await delta.authStatus()).toEqual({ status: "signed_out" });
  expect((await failureOf(delta.listOrganizations())).code).toBe("authentication_required");
  const { login_id } = await delta.authLogin();
  expect(await delta.authWait(login_id)).toMatchObject({ account: { login: "ada" } });

  const { organization } = await delta.createOrganization("--Acme");
  await delta.switchOrganization(organization.id);
  expect((await delta.currentOrganization()).organization.name).toBe("--Acme");
  const { organizations } = await delta.listOrganizations();
  expect(organizations.find(({ current }) => current).id).toBe(organization.id);
  const { results } = await delta.inviteToOrganization(["bo@example.com", "nonsense"]);
  expect(results.map(({ status }) => status)).toEqual(["invited", "failed"]);
});

it("mounts a checkout, and hears when the mount ends with the account's session", async () => {
  const { directory, computer, delta } = setUp();
  const checkout = createCheckout(directory);
  const { thread_id } = await delta.createThread(producer);
  const created = await delta.createWorktree(checkout);
  const { reference } = await delta.attachWorktree(created.reference, thread_id);
  const mount = await delta.mountWorktree(reference, checkout);
  try {
    expect(mount.ready).toEqual({ reference, directory: checkout });
    await delta.shareThread(thread_id);
    expect((await delta.unshareThread(thread_id)).visibility).toBe("private");
    expect(await delta.listThreads()).toMatchObject([{ id: thread_id }]);
    computer.configure({ signedOut: true });
    expect((await mount.ended).code).toBe("session_ended");
  } finally {
    await mount.stop();
  }
});

it("runs the README's example", async () => {
  const { directory, computer } = setUp();
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const example = /```js\n([^]*?)```/
    .exec(readme)[1]
    .replace("@delta-bridge/delta-cli", new URL("../src/index.ts", import.meta.url).href)
    .replace(
      "createDeltaCli()",
      `createDeltaCli(${JSON.stringify({ path: computer.path, env: computer.env })})`,
    );
  const script = join(directory, "example.mjs");
  writeFileSync(script, example);
  const { stdout } = await execa(process.execPath, [script], { env: { FORCE_COLOR: "0" } });
  expect(stdout).toBe("[ 'Hello' ]");
});

it("mounts an isolated child's files, and merges its edit into the parent", async () => {
  const { directory, emulator, delta } = setUp();
  const { thread_id } = await delta.createThread(producer);
  await delta.shareThread(thread_id);
  const checkout = createCheckout(directory);
  writeFileSync(join(checkout, "note.md"), "parent");
  emulator.teammate("ada").attachWorktree(thread_id, checkout);
  const parent = { thread: thread_id, name: "Scout", worktrees: "isolated" };
  const child = await delta.createThread({ ...producer, externalId: "scout", parent });

  const mount = await delta.mountThread(child.reference, { owner: "scout", join: true });
  onTestFinished(mount.stop);
  expect(mount.ready).toMatchObject({ thread_id: child.thread_id, owner: "scout" });
  const note = join(mount.ready.directory, "notes", "note.md");
  expect(readFileSync(note, "utf8")).toBe("parent");
  writeFileSync(note, "child");
  await mount.stop();
  expect(existsSync(mount.ready.worktrees[0].directory)).toBe(false);

  expect(emulator.files(thread_id)).toEqual({ "note.md": "parent" });
  await delta.mergeThread(child.reference, thread_id);
  expect(emulator.files(thread_id)).toEqual({ "note.md": "child" });
  expect((await failureOf(delta.mergeThread(thread_id, thread_id))).code).toBe("invalid_reference");
});

it.each(["--force", "-h", "--", "../../escaped", "$(touch escaped)"])(
  "carries a teammate's name %j back to Delta as text",
  async (name) => {
    const { directory, emulator, delta } = setUp();
    const { thread_id } = await delta.createThread(producer);
    await delta.shareThread(thread_id);
    emulator.teammate("bo").createChild(thread_id, name);
    const view = createThreadView();
    for await (const frame of delta.watch(thread_id)) {
      view.apply(frame);
      if (frame.type === "children") break;
    }

    const [{ name: remote, reference }] = view.children;
    const parent = { thread: reference, name: remote };
    await delta.createThread({ source: remote, externalId: remote, parent });
    expect(emulator.threads().map((thread) => thread.name)).toEqual([null, name, name]);
    expect((await failureOf(delta.status(remote, producer))).code).toBe("invalid_reference");
    const mount = await delta.mountThread(reference, { owner: remote });
    await mount.stop();
    expect(mount.ready.owner).toBe(name);
    expect(mount.ready.directory).toContain(join(directory, "home-ada", "mounts"));
    expect(mount.ready.directory).not.toContain("escaped");
  },
);

it("hears of rejected offline records, keeps them in a fork and discards them", async () => {
  const { emulator, computer, delta } = setUp();
  const options = { ...producer, producerName: "Agent", acknowledge: "local" };
  const { thread_id } = await delta.createThread(producer);
  await delta.shareThread(thread_id);
  computer.configure({ offline: true });
  await delta.append(thread_id, [record(1)], options);
  emulator.teammate("bo").send(thread_id, "Meanwhile");
  computer.configure({ offline: false });
  expect((await failureOf(delta.append(thread_id, [record(2)], options))).code).toBe(
    "reload_required",
  );
  expect((await delta.status(thread_id, producer)).upload.error.code).toBe("reload_required");

  const fork = await delta.forkThread(thread_id, { name: "--Mine" });
  await delta.discardThread(thread_id);
  expect([fork.name, emulator.records(fork.thread_id).length]).toEqual(["--Mine", 1]);
  expect((await delta.status(thread_id, producer)).producer.next_sequence).toBe(1);
});

it.each([
  ["kill", "bad_output", [1]],
  ["garbage", "bad_output", [1]],
  ["torn", "bad_output", []],
  ["hang", "timeout", [1]],
])("keeps the whole receipts before a %s in mid-batch", async (kind, code, confirmed) => {
  const { emulator, computer, delta } = setUp();
  const { thread_id } = await delta.createThread(producer);
  await delta.shareThread(thread_id);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  computer.failNextAppend({ kind, afterRecords: 1 });
  const options = { ...producer, producerName: "Agent" };
  const failure = failureOf(delta.append(thread_id, [record(1), record(2)], options));
  await expect.poll(() => emulator.records(thread_id)).toHaveLength(1);
  if (kind === "hang") vi.runOnlyPendingTimers();
  const error = await failure;
  expect(error).toMatchObject({ code, retryable: true });
  expect(error.receipts.map(({ sequence }) => sequence)).toEqual(confirmed);
  expect(computer.running()).toEqual([]);
});
