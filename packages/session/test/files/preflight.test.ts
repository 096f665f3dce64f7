import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { findSecrets as realFindSecrets } from "@delta-bridge/acp-records";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createPreflight, excludeFromSync } from "../../src/files/preflight/index.ts";

// The real scanner, with its calls counted.
const findSecrets = vi.fn(realFindSecrets);

const TOKEN = `ghp_${"wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"}`;

function folder(name = "vault") {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  const directory = join(path, name);
  fs.mkdirSync(directory, { recursive: true });
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: directory, env, stdio: "pipe" });
  const write = (files) => {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(directory, file)), { recursive: true });
      fs.writeFileSync(join(directory, file), content);
    }
  };
  const commit = () => (git("add", "--all"), git("commit", "--allow-empty", "-m", "Notes"));
  const push = () => git("update-ref", "refs/remotes/origin/main", "HEAD");
  const preflight = createPreflight(findSecrets);
  const check = (options = {}) => preflight(directory, options);
  return { root: path, directory, git, write, commit, push, check };
}

/** A pushed checkout. Its remote does not exist, so contacting it would fail. */
function checkout(files = {}, name = undefined) {
  const vault = folder(name);
  vault.git("init");
  vault.git("remote", "add", "origin", join(vault.root, "nowhere.git"));
  vault.write(files);
  vault.commit();
  vault.push();
  return vault;
}

const paths = (files) => files.map(({ path }) => path);

describe("a folder that Delta cannot share", () => {
  it("gets a cause and a cure at each step from nothing to ready", async () => {
    const { root, directory, git, write, commit, push, check } = folder();
    const problems = [];
    const note = async (result = check()) => problems.push((await result).problem);

    await note(createPreflight(findSecrets)(join(root, "missing")));
    vi.stubEnv("PATH", root);
    await note().finally(() => vi.unstubAllEnvs());
    await note();
    expect(fs.readdirSync(directory)).toEqual([]);
    write({ ".git": "not a repository" });
    await note();
    fs.rmSync(join(directory, ".git"));
    git("init");
    write({ "docs/a.md": "A" });
    await note(createPreflight(findSecrets)(join(directory, "docs")));
    await note();
    git("remote", "add", "one", join(root, "one.git"));
    git("remote", "add", "two", join(root, "two.git"));
    await note();
    git("remote", "rename", "one", "origin");
    await note();
    commit();
    git("update-ref", "refs/remotes/two/main", "HEAD");
    await note();
    push();

    expect(problems.map(({ code }) => code)).toEqual([
      ...["no_folder", "no_git", "no_repository", "unreadable_repository", "repository_subfolder"],
      ...["no_remote", "no_origin", "no_commits", "unpushed_commits"],
    ]);
    for (const { cure } of problems) expect(cure).toMatch(/, or share the conversation only\.$/);
    expect((await check()).kind).toBe("ready");
  });

  it("still has its files checked when unpushed commits are allowed", async () => {
    const { write, commit, check } = checkout();
    write({ "key.md": TOKEN });
    commit();
    expect(await check({ allowUnpushed: true })).toMatchObject({
      flagged: [{ path: "key.md", isTracked: true }],
      warnings: [{ code: "unpushed_commits" }],
    });
  });
});

describe("what would upload", () => {
  it("is what Git tracks or does not ignore, with sizes, by whatever path it is reached", async () => {
    const { root, directory, write } = checkout({ "kept.log": "12345", "gone.md": "x" });
    write({ ".gitignore": "*.log\n", "new.log": "ignored", '猫 "a"\n.md': "猫" });
    fs.rmSync(join(directory, "gone.md"));
    fs.symlinkSync(directory, join(root, "link"));
    expect(await createPreflight(findSecrets)(join(root, "link"))).toMatchObject({
      files: [
        { path: ".gitignore", bytes: 6 },
        { path: "kept.log", bytes: 5 },
        { path: '猫 "a"\n.md', bytes: 3 },
      ],
      bytes: 14,
      flagged: [],
      warnings: [],
    });
  });

  it("has private paths and secrets flagged, and nothing else", async () => {
    const { root, directory, write, check } = checkout({ ".obsidian/plugins/a/data.json": "{}" });
    write({
      ".gitignore": ".obsidian/\n",
      ".Obsidian-mobile/app.json": "{}",
      ".trash/old.md": "Old",
      "app/.env": "A=1",
      "Journal/today.md": "Dear diary",
      "memory.md": "Memory",
      "key.md": `${"Notes. ".repeat(2000)}${TOKEN}`,
      "huge.txt": Buffer.alloc(5 * 1024 * 1024 + 1, "a"),
      "photo.png": `\0${TOKEN}`,
      "About .obsidian.md": "Ordinary",
      "empty.md": "",
      "../outside.md": TOKEN,
    });
    fs.symlinkSync(join(root, "outside.md"), join(directory, "link.md"));

    const { flagged } = await check({
      privacy: { privatePaths: ["Journal"] },
      hostPaths: ["memory.md"],
    });
    expect(paths(flagged)).toEqual([
      ...[".Obsidian-mobile/app.json", ".obsidian/plugins/a/data.json", ".trash/old.md"],
      ...["Journal/today.md", "app/.env", "huge.txt", "key.md", "memory.md"],
    ]);
    expect(paths(flagged.filter(({ isTracked }) => isTracked))).toEqual([
      ".obsidian/plugins/a/data.json",
    ]);
    expect(flagged[5].reason).toBe("Not checked for secrets: over 5 MB");
    expect(JSON.stringify(flagged)).not.toContain(TOKEN.slice(4, 12));
  });

  it("has private paths flagged when the user knows the vault by a link", async () => {
    const { root, directory, check } = checkout({ "Journal/today.md": "Dear diary" });
    fs.symlinkSync(directory, join(root, "link"));
    const privacy = { root: join(root, "link"), privatePaths: ["Journal"] };
    expect(paths((await check({ privacy })).flagged)).toEqual(["Journal/today.md"]);
  });

  it("is read again only where a file or the user's patterns changed", async () => {
    const { directory, write, check } = checkout({
      "a.md": "a".repeat(TOKEN.length),
      "b.md": "Heron",
    });
    const backdate = () => fs.utimesSync(join(directory, "a.md"), 1000, 1000);
    backdate();
    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await check();
    findSecrets.mockClear();
    expect((await check()).flagged).toEqual([]);
    expect(findSecrets).not.toHaveBeenCalled();

    write({ "a.md": TOKEN });
    backdate();
    expect(paths((await check()).flagged)).toEqual(["a.md"]);
    expect(findSecrets).toHaveBeenCalledOnce();
    expect(paths((await check({ privacy: { patterns: ["Heron"] } })).flagged)).toEqual([
      "a.md",
      "b.md",
    ]);
  });

  it("stops being listed when cancelled", async () => {
    const controller = new AbortController();
    const result = checkout({ "a.md": "A" }).check({ signal: controller.signal });
    controller.abort();
    await expect(result).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("warnings", () => {
  it("name each other tool that syncs the folder", async () => {
    const { root, write, check } = checkout({}, "Mobile Documents/OneDrive - Acme/vault");
    fs.mkdirSync(join(root, ".stfolder"));
    write({
      ".obsidian/core-plugins.json": '\uFEFF{"sync":true,"graph":true}',
      ".obsidian/community-plugins.json": '["obsidian-git","dataview"]',
      ".obsidian-old/core-plugins.json": "{torn",
      "config/community-plugins.json": '["remotely-save"]',
    });
    const tools = async () =>
      (await check({ hostPaths: ["config"] })).warnings.map(({ cause }) => cause.split(" may ")[0]);
    expect(await tools()).toEqual([
      "Obsidian Sync",
      "The Git plugin",
      "Remotely Save",
      "iCloud",
      "OneDrive",
      "Syncthing",
    ]);
    write({ ".obsidian/core-plugins.json": '{"sync":false}' });
    expect(await tools()).not.toContain("Obsidian Sync");
  });

  it("name a private file that only the history still holds", async () => {
    const { git, write, commit, push, check } = checkout({ ".env": "A=1", "old.md": "Old" });
    expect((await check()).warnings).toEqual([]);
    git("rm", "--cached", ".env", "old.md");
    write({ ".gitignore": ".env\nold.md\n" });
    commit();
    push();
    expect(await check()).toMatchObject({
      flagged: [],
      warnings: [{ code: "private_history", cause: expect.stringMatching(/holds \.env\.$/) }],
    });
  });
});

describe("excluding", () => {
  it("takes each name to mean itself, keeps the user's own lines, and can be repeated", async () => {
    const { directory, write, check } = checkout();
    const odd = ["*.md", "a?", "[ab]", "#a", "!a", "a ", "a\\b", "Icon\r", "a\nb", "猫/a", "top"];
    const others = ["x.md", "ab", "a", "b", "Icon", "a-b", "a b", "in/top"];
    write(Object.fromEntries([...odd, ...others, "mine"].map((name) => [name, ""])));
    write({ ".git/info/exclude": "mine" });
    const patterns = () => fs.readFileSync(join(directory, ".git/info/exclude"), "utf8");

    await excludeFromSync(directory, odd);
    const once = patterns();
    await excludeFromSync(directory, odd);
    expect(patterns()).toBe(once);
    expect(paths((await check()).files)).toEqual(others.sort());
  });

  it("covers a private folder's later files too, from a linked worktree as well", async () => {
    const { root, git, write } = checkout();
    const linked = join(root, "linked");
    const options = { privacy: { privatePaths: ["Journal"] } };
    git("worktree", "add", linked);
    write({
      "../linked/.obsidian/app.json": "",
      "../linked/Journal/1.md": "",
      "../linked/app/.env": "",
    });
    await excludeFromSync(linked, [".obsidian/app.json", "Journal/1.md", "app/.env"], options);
    write({
      "../linked/.obsidian/new.json": "",
      "../linked/Journal/2.md": "",
      "../linked/app/a.md": "",
    });
    expect(paths((await createPreflight(findSecrets)(linked)).files)).toEqual(["app/a.md"]);
  });

  it("says so when it cannot keep a file back", async () => {
    const { directory, write, check } = checkout({ "in/a.md": "", ".gitignore": "!wanted.md\n" });
    write({ "b.md": "", "wanted.md": "" });
    const refused = (...names) =>
      excludeFromSync(directory, names).catch(({ problem }) => problem.code);
    expect(await refused("b.md", "in/a.md")).toBe("tracked_path");
    expect(await refused("in")).toBe("tracked_path");
    expect(await refused("../b.md")).toBe("invalid_path");
    expect(await refused("wanted.md")).toBe("not_excluded");
    expect(paths((await check()).files)).toContain("b.md");
  });
});
