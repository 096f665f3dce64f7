import { expect, it } from "vitest";
import { as, running, said, setup, setupFiles, setupShared } from "../support.ts";

const share = (computer, id) => computer.run("thread", "share", id, "--visibility", "organization");
const access = async (computer, thread) => {
  const status = await computer.status(thread);
  return status.error?.code ?? status.access.state;
};

it("keeps a new thread local, and returns it again for the same IDs", async () => {
  const { ada, emulator } = setup();
  const first = await ada.run("thread", "create", ...as("ada"));
  expect(first.created).toBe(true);
  expect(await ada.run("thread", "create", ...as("ada"))).toEqual({ ...first, created: false });
  expect(await access(ada, first.thread_id)).toBe("local_only");
  expect(await ada.append(first.thread_id, [said(1)])).toEqual(["not_shared"]);
  expect((await ada.run("thread", "unshare", first.thread_id)).error.code).toBe("not_shared");
  expect(emulator.threads()).toMatchObject([{ url: null, visibility: null }]);
});

it("resolves links and share IDs, and a foreign canonical ID only once opened", async () => {
  const { ada, bo } = setup();
  const { thread_id, share_id, url } = await share(ada, await ada.create());
  expect(await access(bo, thread_id)).toBe("invalid_reference");
  for (const reference of [url, share_id, `delta://join/${share_id}`, thread_id]) {
    expect(await bo.status(reference)).toMatchObject({ thread_id, access: { is_owner: false } });
  }
  expect(await access(bo, "thread_01absent")).toBe("not_visible");
  expect(await access(bo, "../nonsense")).toBe("invalid_reference");
  expect(await bo.run("thread", "list")).toMatchObject([{ id: thread_id, join_id: share_id }]);
});

it("shows a private thread to invitees, and a shared one to members", async () => {
  const { ada, bo, computer } = setup();
  const id = await ada.create();
  const { url, results } = await ada.run("thread", "invite", id, "--", "bo@example.com", "bo");
  expect(results.map(({ status }) => status)).toEqual(["invited", "failed"]);
  const others = [bo, computer("cy"), computer("di", { outsider: true })];
  const whoSees = () => Promise.all(others.map((other) => access(other, url)));

  expect(await whoSees()).toEqual(["granted", "not_visible", "not_visible"]);
  await share(ada, id);
  expect(await whoSees()).toEqual(["granted", "granted", "not_visible"]);
  expect((await bo.run("thread", "unshare", url)).error.reason).toBe("not_owner");
  await ada.run("thread", "unshare", id);
  expect(await whoSees()).toEqual(["granted", "granted", "not_visible"]);
  expect(await access(computer("ed"), url)).toBe("not_visible");
  ada.configure({ visitorsAfterUnshare: "leave" });
  await ada.run("thread", "unshare", id);
  expect(await whoSees()).toEqual(["granted", "not_visible", "not_visible"]);
});

it("needs a selected organization, and shares with nobody in a personal one", async () => {
  const { ada, bo } = setup({ organization: "none" });
  const id = await ada.create();
  expect((await share(ada, id)).error.code).toBe("organization_required");
  ada.configure({ organization: "personal" });
  expect(await access(bo, (await share(ada, id)).url)).toBe("not_visible");
});

it("keeps the first upload and tells another account apart", async () => {
  const { ada, id, computer } = await setupShared();
  const again = await ada.run(
    "thread",
    "create",
    ...as("ada"),
    "--organization",
    "org_personal_ada",
  );
  expect(again.error.code).toBe("organization_mismatch");
  expect(await access(computer("cy", { name: "ada", outsider: true }), id)).toBe("wrong_account");
});

it("withholds the link while the upload runs", async () => {
  const { ada, id } = await setupShared({
    linkDelayMs: 3_600_000,
    appendBeforeUpload: "not_visible",
  });
  expect(await ada.status(id)).toMatchObject({ url: null, upload: { state: "uploading" } });
  expect(await ada.append(id, [said(1)])).toEqual(["not_visible"]);
});

it("lets the owner choose the audience in the app, and tells no watch", async () => {
  const { emulator, ada, id, url, computer } = await setupShared();
  const watch = await ada.watch(id);
  const before = watch.lines().length;
  const outsider = (name) => computer(name, { outsider: true });
  expect(() => emulator.teammate("bo").setAudience(url, "unlisted")).toThrow("only the owner");

  await ada.run("app", "set-audience", id, "unlisted");
  expect((await ada.status(id)).visibility).toBe("unlisted");
  expect(await access(outsider("di"), url)).toBe("granted");
  emulator.teammate("ada").setAudience(id, "private");
  expect(emulator.threads()[0].visibility).toBe("private");
  expect(await access(outsider("di"), url)).toBe("granted");
  expect(await access(outsider("ed"), url)).toBe("not_visible");
  emulator.teammate("ada").revoke(id, "di");
  expect(await access(outsider("di"), url)).toBe("not_visible");

  await ada.append(id, [said(1)]);
  await watch.until({ type: "item" });
  expect(watch.lines().slice(before)).toMatchObject([{ type: "item" }]);
});

it("invites nobody when given more than ten addresses", async () => {
  const { emulator, ada, id } = await setupShared();
  const emails = Array.from({ length: 11 }, (_, n) => `p${n}@example.com`);
  const invite = (list) => ada.run("thread", "invite", id, ...list);
  expect((await invite(emails)).error).toMatchObject({
    code: "invalid_invocation",
    retryable: false,
  });
  expect(emulator.threads()[0].invited).toEqual([]);
  await invite(emails.slice(1));
  expect(emulator.threads()[0].invited).toEqual(emails.slice(1));
  ada.configure({ inviteLimit: null });
  expect((await invite(emails)).results).toHaveLength(11);
});

it("changes no audience, worktree or turn while offline", async () => {
  const { emulator, ada, id, reference } = await setupFiles();
  await ada.append(id, [running(1)]);
  const before = emulator.threads();
  expect(before[0].runningTurn).toEqual({ user: "ada", source: "test", externalId: "ada" });
  const commands = [
    ["thread", "share", id, "--visibility", "organization"],
    ["thread", "invite", id, "bo@example.com"],
    ["thread", "unshare", id],
    ["thread", "stop", id],
    ["worktree", "detach", reference, "--thread", id],
  ];
  ada.configure({ offline: true });
  for (const command of commands) expect((await ada.run(...command)).error.retryable).toBe(true);
  expect(emulator.threads()).toEqual(before);

  ada.configure({ offline: false });
  for (const command of commands) await ada.run(...command);
  expect(emulator.threads()).toMatchObject([
    { visibility: "private", invited: ["bo@example.com"], worktrees: [], runningTurn: null },
  ]);
});

it("can leave out the login, `retryable` of an upload, and attached worktrees", async () => {
  const { ada, id } = await setupFiles(undefined, {
    accountLogin: "omitted",
    worktreesUnavailable: "retryable",
    uploadFailure: { code: "failed", retryable: true },
  });
  expect((await ada.run("auth", "status")).account).toEqual({ account_id: "user_ada" });
  const { upload, worktrees } = await ada.status(id);
  expect(Object.keys(upload.error)).toEqual(["code", "reason", "message"]);
  expect(worktrees).toMatchObject({ status: "unavailable", error: { retryable: true } });
});
