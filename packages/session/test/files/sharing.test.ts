import { existsSync } from "node:fs";
import { chmod, rename, rm, utimes } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkGit, excludeFromSync } from "../../src/index.ts";
import { createAgent } from "../world.ts";
import { arrives, emptyRemote, git, heldBy, ownFolder, pushAll, read, SECRET } from "./support.ts";
import { shared, snapshot, write } from "./support.ts";

const failsWith = (work, code) => expect(work).rejects.toMatchObject({ problem: { code } });
const pathsOf = (files) => files.map(({ path }) => path);

describe("a plain folder", () => {
  it("previews what leaves, stays and is held, and then shares just that", async () => {
    const files = { "Diary.md": "", "Keys.md": SECRET, "Sure.md": `Yes ${SECRET}`, "Old/a.md": "" };
    const { world, vault, folder, agent, inThread } = await ownFolder("folder", files);
    const remote = await emptyRemote(world);
    const before = await snapshot(vault);
    const session = await world.open(agent, { scope: vault });
    const how = { files: folder, remote, exclude: ["Old"] };

    const preview = (await session.preview(how)).files;
    expect(preview).toMatchObject({
      repository: { kind: "address", url: remote },
      ownRemote: null,
      people: [],
      staying: [".gitignore", "Diary.md", "Old/a.md"],
      flagged: [{ path: "Keys.md", isTracked: false }, { path: "Sure.md" }],
    });
    expect(pathsOf(preview.files)).toEqual(["Budget.md", "Plan.md"]);
    expect(existsSync(world.stateDirectory)).toBe(false);
    expect(await git(remote, "for-each-ref")).toBe("");

    await session.share({ ...how, allowFlagged: ["Sure.md"], invite: ["cy@example.com"] });
    expect(Object.keys(inThread()).sort()).toEqual(["Budget.md", "Plan.md", "Sure.md"]);
    expect(heldBy({ session })).toEqual(["out Keys.md"]);
    expect(await git(remote, "log", "--all", "--format=%an", "--name-only")).toBe("Delta Bridge");
    expect(await snapshot(vault)).toEqual(before);
    expect(await agent.ask()).toMatchObject({ withoutPersonalContext: true });

    await session.unshare();
    const later = (await session.preview({ files: folder })).files;
    expect(later).toMatchObject({ repository: { url: remote }, people: ["cy@example.com"] });
    expect(pathsOf(later.files)).toContain("Sure.md");
  });

  it("leaves a chat at the top of its scope its own context", async () => {
    const { world, vault, folder } = await ownFolder();
    const agent = createAgent({ directory: vault });
    await (await world.open(agent, { scope: vault })).share({ files: folder });
    expect(await agent.ask()).toMatchObject({ withoutPersonalContext: false });
  });

  it("refuses an address that cannot stand for it, and makes no thread", async () => {
    const { world, vault, folder, agent } = await ownFolder();
    const session = await world.open(agent);
    const share = (remote, files = folder) => session.share({ files, remote });
    for (const login of ["ada:hunter2", "hunter2"]) {
      const error = await share(`https://${login}@example.invalid/a.git`).catch((e) => e);
      expect(error.problem.code).toBe("address_has_credentials");
      expect(error.message).not.toContain("hunter2");
    }
    await failsWith(share("ext::sh -c true"), "invalid_address");
    await failsWith(share("--upload-pack=true"), "invalid_address");
    await failsWith(share(join(world.directory, "nowhere.git")), "remote_unreachable");
    await failsWith(share(true), "no_remote");
    await failsWith(share(false, join(vault, "Nowhere")), "no_folder");
    await failsWith(share(false, world.directory), "folders_overlap");
    await pushAll(world, await write(join(world.directory, "code"), { a: "" }));
    await failsWith(share(join(world.directory, "origin.git")), "remote_not_empty");
    expect(world.emulator.threads()).toEqual([]);
  });

  it("gives a remote and a worktree to no other folder, even at the same path", async () => {
    const { world, vault, folder, agent } = await ownFolder();
    const remote = await emptyRemote(world);
    const session = await world.open(agent);
    await session.share({ files: folder, remote });
    const [first] = world.emulator.threads()[0].worktrees;
    await session.unshare();

    await rename(folder, join(vault, "Archive"));
    await write(folder, { "Other.md": "" });
    await failsWith(session.share({ files: folder, remote: `${remote}/` }), "remote_in_use");
    await session.share({ files: folder });
    const [{ worktrees, threadId }] = world.emulator.threads();
    expect(worktrees).not.toContain(first);
    expect(world.emulator.files(threadId)).toEqual({ "Other.md": "" });
  });

  it("replaces its worktree when an address is added, and keeps what was excluded out", async () => {
    const { world, folder, session, inThread } = await shared("folder");
    const [first] = world.emulator.threads()[0].worktrees;
    await excludeFromSync(folder, ["Budget.md"], { stateDirectory: world.stateDirectory });
    await session.share({ files: folder, remote: await emptyRemote(world) });
    expect(world.emulator.threads()[0].worktrees).toEqual([expect.not.stringContaining(first)]);
    expect(Object.keys(inThread())).toEqual(["Plan.md"]);
    expect(session.state.files.kind).toBe("syncing");
  });

  it("is not shared or joined inside or around another", async () => {
    const { world, vault, folder, url } = await shared("folder", { files: { "In/a.md": "" } });
    const other = await world.open(createAgent({ chatId: "chat-2" }));
    await failsWith(other.share({ files: vault }), "folders_overlap");
    await failsWith(other.share({ files: join(folder, "In") }), "folders_overlap");
    await failsWith(
      other.share({ files: folder, remote: await emptyRemote(world) }),
      "folder_in_use",
    );
    await failsWith(world.join("ada", url, { into: join(folder, "New") }), "folders_overlap");
    expect(existsSync(join(folder, "New"))).toBe(false);
  });

  it("goes by the ignores of the repository that it lies in, unless that ignores it whole", async () => {
    const { world, vault, folder, agent } = await ownFolder("folder", { "Draft.md": "" });
    await write(vault, { ".gitignore": "Draft.md\n" });
    await pushAll(world, vault);
    const session = await world.open(agent);
    const preview = async () => (await session.preview({ files: folder })).files;
    expect(await preview()).toMatchObject({ repository: { kind: "none" } });
    expect((await preview()).staying).toContain("Draft.md");
    expect([await checkGit(vault), await checkGit(folder)]).toEqual(["top", "nested"]);

    await write(vault, { ".gitignore": "Projects/\n" });
    expect(pathsOf((await preview()).files)).toEqual(["Budget.md", "Draft.md", "Plan.md"]);
  });
});

describe("a code checkout", () => {
  it("shares its pushed history and its changed files, and is never written to", async () => {
    const { world, folder, agent, inThread } = await ownFolder("checkout");
    await write(folder, { "Oops.md": SECRET });
    await git(folder, "add", ".");
    await git(folder, "commit", "--message", "Not pushed");
    const unpushed = await git(folder, "rev-parse", "HEAD:Oops.md");
    await rm(join(folder, "Oops.md"));
    await write(folder, { "Plan.md": "Edited", "src/new/a.ts": "" });
    const before = await snapshot(folder);

    const session = await world.open(agent);
    expect((await session.preview({ files: folder })).files.repository.kind).toBe("own");
    await session.share({ files: folder });
    expect(inThread()).toMatchObject({ "Plan.md": "Edited", "src/new/a.ts": "" });
    const [{ directories }] = (await world.cli("ada").listWorktrees()).worktrees;
    await expect(git(directories[0].directory, "cat-file", "-e", unpushed)).rejects.toThrow();
    await session.close();
    expect(await snapshot(folder)).toEqual(before);
  });

  it("blocks on what its history holds until that is allowed, or left behind", async () => {
    const files = { ".env": "A=b", "Keys.md": SECRET };
    const { world, folder, agent, inThread } = await ownFolder("checkout", files);
    await git(folder, "rm", ".env");
    await git(folder, "commit", "--message", "Remove");
    await git(folder, "push");
    await write(folder, { "Keys.md": "Gone from the folder" });
    const session = await world.open(agent);
    const { flagged } = (await session.preview({ files: folder })).files;
    expect(flagged).toMatchObject([".env", "Keys.md"].map((path) => ({ path, isTracked: true })));
    await failsWith(session.share({ files: folder, allowFlagged: [".env"] }), "files_flagged");
    expect(world.emulator.threads()).toEqual([]);

    expect((await session.preview({ files: folder, remote: false })).files.flagged).toEqual([]);
    await session.share({ files: folder, allowFlagged: pathsOf(flagged) });
    expect(inThread()["Keys.md"]).toBe("Gone from the folder");
  });

  it("is refused if its own remote's address holds a token", async () => {
    const { world, folder, agent } = await ownFolder("checkout");
    await git(folder, "remote", "set-url", "origin", "https://x:hunter2@example.invalid/a.git");
    const preview = await (await world.open(agent)).preview({ files: folder });
    expect(preview.files.problem.code).toBe("address_has_credentials");
    expect(JSON.stringify(preview)).not.toContain("hunter2");
  });

  it("survives a nested repository, a sparse checkout, line endings, hooks and a missing LFS", async () => {
    const { world, folder, agent, inThread } = await ownFolder("checkout", {
      ".gitattributes": "*.bin filter=lfs\n",
      "model.bin": "pointer",
      "far/away.md": "Not checked out",
    });
    await git(folder, "sparse-checkout", "set", "near");
    await write(join(folder, "near/vendor"), { "lib.js": "lib", "local.txt": "" });
    await git(join(folder, "near/vendor"), "init");
    await write(folder, { "near/vendor/.git/info/exclude": "local.txt\n" });
    await rm(join(folder, "Plan.md"));
    await git(folder, "-c", "core.autocrlf=true", "checkout", "Plan.md");
    await write(folder, { "Mixed.md": "a\r\nb\n", "model.bin": "the real thing" });
    await utimes(join(folder, "Plan.md"), 1, 1);

    const ran = join(world.directory, "ran");
    const hooks = join(world.directory, "hooks");
    for (const name of [
      "pre-push",
      "post-checkout",
      "reference-transaction",
      "post-index-change",
    ]) {
      await write(hooks, { [name]: `#!/bin/sh\n: > '${ran}'\n` });
      await chmod(join(hooks, name), 0o755);
    }
    const lfs = "process = no-such-lfs\nrequired = true";
    const core = `autocrlf = true\nsafecrlf = true\nhooksPath = ${JSON.stringify(hooks)}`;
    await write(world.directory, { gitconfig: `[core]\n${core}\n[filter "lfs"]\n${lfs}\n` });
    vi.stubEnv("GIT_CONFIG_GLOBAL", join(world.directory, "gitconfig"));
    onTestFinished(() => vi.unstubAllEnvs());

    const session = await world.open(agent);
    await session.share({ files: folder });
    expect(inThread()).toMatchObject({
      "Plan.md": "one\ntwo\nthree\n",
      "Mixed.md": "a\r\nb\n",
      "model.bin": "pointer",
      "far/away.md": "Not checked out",
      "near/vendor/lib.js": "lib",
    });
    expect(inThread()).not.toHaveProperty(["near/vendor/local.txt"]);
    expect(heldBy({ session })).toEqual(["out model.bin"]);
    expect(existsSync(join(folder, "far"))).toBe(false);
    expect(existsSync(ran)).toBe(false);
  });

  it("halts at a branch switch until the user agrees, and not at a commit", async () => {
    const { world, folder, agent, inThread } = await ownFolder("checkout");
    await git(folder, "switch", "--create", "other");
    await write(folder, { "Other.md": "Another branch" });
    await git(folder, "add", ".");
    await git(folder, "commit", "--message", "Other");
    await git(folder, "switch", "main");
    const session = await world.open(agent);
    await session.share({ files: folder });
    await git(folder, "commit", "--allow-empty", "--message", "More");
    await session.folder.retry();
    expect(session.state.files.kind).toBe("syncing");

    await git(folder, "switch", "other");
    await expect.poll(() => session.state.files.problem?.code).toBe("branch_changed");
    expect(pathsOf((await session.folder.preview()).files)).toEqual(["Other.md"]);
    expect(inThread()).not.toHaveProperty(["Other.md"]);
    await session.approveFiles();
    await expect.poll(() => inThread()["Other.md"]).toBe("Another branch");
  });

  it("halts at a reset to another commit, and not at a stash", async () => {
    const { world, folder, agent, inThread } = await ownFolder("checkout");
    await git(folder, "switch", "--create", "other");
    await write(folder, { "Other.md": "Another branch" });
    await git(folder, "add", ".");
    await git(folder, "commit", "--message", "Other");
    await git(folder, "switch", "main");
    await write(folder, { "Plan.md": "Half done" });
    const session = await world.open(agent);
    await session.share({ files: folder });
    await git(folder, "stash");
    await session.folder.retry();
    expect(session.state.files.kind).toBe("syncing");

    await git(folder, "reset", "--hard", "other");
    await expect.poll(() => session.state.files.problem?.code).toBe("branch_changed");
    expect(inThread()).not.toHaveProperty(["Other.md"]);
  });
});

describe("a share with no address", () => {
  it("can be joined where Delta can mount it", async () => {
    const { world, url } = await shared("folder");
    const { agent } = await world.join("bo", url);
    await arrives(agent.directory, "Budget.md", "100\n");
    expect(existsSync(join(agent.directory, ".git"))).toBe(false);
  });

  it("tells the joiner why it cannot be mounted, and what the owner can do", async () => {
    const { world, url, folder } = await shared("folder");
    world.emulator.computer("bo", { foreignDiskRemote: "fails" });
    const into = join(world.directory, "bo");
    const { problem } = await world.join("bo", url, { into }).catch((error) => error);
    expect(problem.code).toBe("mount_failed");
    expect(problem.cause).toContain("on the owner's computer only");
    expect(problem.cure).toContain("Ask the owner to share the folder with the address");
    expect(existsSync(into)).toBe(false);
    expect((await world.join("bo", url, { files: false })).session.state.files.kind).toBe("none");
    expect(await read(folder, "Budget.md")).toBe("100\n");
  });
});
