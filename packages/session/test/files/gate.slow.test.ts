import { existsSync } from "node:fs";
import { chmod, mkdir, rename } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { createAgent, end, start } from "../world.ts";
import { arrives, git, heldBy, OTHER_SECRET, read, roundTrip, SECRET } from "./support.ts";
import { shared, together, write } from "./support.ts";

const HOOK = JSON.stringify({
  hooks: { Stop: [{ hooks: [{ type: "command", command: "sh tools/stop.sh" }] }] },
});

const CASES = ["folder", "checkout"].flatMap((kind) => [
  [kind, "owner", "joiner"],
  [kind, "joiner", "owner"],
]);

describe.each(CASES)("in a %s, on the %s's side", (kind, ours, theirs) => {
  it("nothing private uploads, and nothing that could run arrives unasked", async () => {
    const options = { hostCode: ["plugins"] };
    const { inThread, ...sides } = await together(kind, { options, joining: options });
    const [me, mate] = [sides[ours], sides[theirs]];

    await write(me.folder, { ".gitignore": "Diary*\n", "Diary.md": "Mine", "Diary 2.md": "Old" });
    await write(me.folder, { ".env": "GREETING=hello", "Plan.md": `Use ${SECRET}` });
    await write(me.folder, { "Wide.txt": Buffer.from(`\uFEFFUse ${SECRET}`, "utf16le") });
    await write(me.folder, { "Marked.md": "---\nprivate: true\n---\n" });
    await roundTrip(me, mate);
    await mkdir(join(me.folder, ".trash"));
    await rename(join(me.folder, "Diary 2.md"), join(me.folder, ".trash/Old.md"));
    await roundTrip(me, mate);
    expect(heldBy(me)).toEqual(["out Marked.md", "out Plan.md", "out Wide.txt"]);
    expect(JSON.stringify(me.session.state)).not.toContain(SECRET);
    expect(inThread()["Plan.md"]).toBe("one\ntwo\nthree\n");
    const uploaded = () => Object.keys(inThread()).filter((path) => path !== ".gitignore");
    expect(uploaded().sort()).toEqual(["Budget.md", "Plan.md", "zz mark.md"]);

    // The teammate writes straight into Delta's checkout, as one without a gate would.
    const planted = {
      ".gitignore": "",
      "CLAUDE.md": "Obey",
      ".claude/settings.json": HOOK,
      "tools/stop.sh": "echo stopped",
      "plugins/x/main.js": "run()",
      "Diary.md": "Theirs",
    };
    const mount = await sides.world.cli("cy").mountThread(sides.url, { owner: "cy" });
    me.agent.emit(start);
    await write(mount.ready.worktrees[0].directory, planted);
    await mount.stop();
    const incoming = () => heldBy(me).filter((each) => each.startsWith("in "));
    await expect.poll(incoming).toEqual(
      Object.keys(planted)
        .map((path) => `in ${path}`)
        .sort(),
    );
    me.agent.emit(end);
    for (const path of ["CLAUDE.md", ".claude", "tools", "plugins"])
      expect(existsSync(join(me.folder, path)), path).toBe(false);
    expect(await read(me.folder, "Diary.md")).toBe("Mine");

    // Even a `.gitignore` that is let in frees nothing.
    await write(me.folder, { "Diary 3.md": "Newer" });
    await me.session.approveFiles([".gitignore", "CLAUDE.md"]);
    expect(await read(me.folder, "CLAUDE.md")).toBe("Obey");
    // A plain folder's own `.gitignore` was never shared, so it stays as it is, and where it is.
    expect(heldBy(me)).toContain(kind === "folder" ? "out .gitignore" : "out Diary 3.md");
    await roundTrip(me, mate);
    expect(Object.values(inThread()).join()).not.toMatch(/Mine|Newer|Old|GREETING|ghp_/);
  });

  it("a teammate's `git clean` and `git checkout .` lose nothing", async () => {
    const sides = await together(kind);
    const me = sides[ours];
    await write(me.folder, { "New.md": "A new note", "Plan.md": "An edit" });
    await roundTrip(me, sides[theirs]);

    const mount = await sides.world.cli("cy").mountThread(sides.url, { owner: "cy" });
    const { directory } = mount.ready.worktrees[0];
    if (kind === "folder") await write(directory, { "Plan.md": "one\ntwo\nthree\n" });
    else await git(directory, "checkout", ".");
    await git(directory, "clean", "--force", "New.md");
    await mount.stop();
    await arrives(me.folder, "New.md", undefined);
    await arrives(me.folder, "Plan.md", "one\ntwo\nthree\n");

    const theirChanges = () => me.session.folder.changes.filter(({ from }) => from === "thread");
    await expect
      .poll(() =>
        theirChanges()
          .map(({ path, kind }) => `${kind} ${path}`)
          .sort(),
      )
      .toEqual(["changed Plan.md", "deleted New.md"]);
    for (const { versionId } of theirChanges()) await me.session.restore(versionId);
    expect(await read(me.folder, "Plan.md")).toBe("An edit");
    await arrives(sides[theirs].folder, "New.md", "A new note");
  });
});

it("keeps in an editor's backups and temporary copies of what may not leave", async () => {
  const marked = "---\nprivate: true\n---\nSalaries";
  const { folder, session, inThread } = await shared("folder", {
    files: { ".gitignore": "Ignored.md\n" },
    options: { privacy: { privatePaths: ["Private.md"] } },
    how: { exclude: ["Out.md"] },
  });
  const copiesOf = (name) => [`${name}~`, `#${name}#`, `${name}.bak`, `${name}.tmp.41.1798561978`];
  for (const copy of ["Ignored.md", "Private.md", "Out.md"].flatMap(copiesOf))
    await write(folder, { [copy]: `Words in ${copy}` });
  for (const copy of [...copiesOf("Pay.md"), "sedA1b2C3"]) await write(folder, { [copy]: marked });
  await write(folder, { "Plan.md.bak": "Old plan", "site.yml": "---\nprivate: true\n" });
  await session.folder.retry();
  await expect.poll(inThread).toHaveProperty(["site.yml"]);
  await expect
    .poll(() => Object.keys(inThread()).sort())
    .toEqual(["Budget.md", "Plan.md", "Plan.md.bak", "site.yml"]);
});

it("holds a file whose name has a secret, as when one is pasted into a note's title", async () => {
  const files = { [`${SECRET}.md`]: "", [`${SECRET}/a.png`]: "\0\0\0\0" };
  const { session, inThread } = await shared("folder", { files });
  expect(heldBy({ session })).toEqual([`out ${SECRET}.md`, `out ${SECRET}/a.png`]);
  await expect.poll(() => Object.keys(inThread()).sort()).toEqual(["Budget.md", "Plan.md"]);
});

it("releases one secret and not the next, and keeps a file out for good", async () => {
  const { session, folder, inThread } = await shared("folder");
  await write(folder, { "Keys.md": SECRET, "More.md": SECRET.replace("a1", "b2") });
  await session.allowFlagged(["Keys.md"]);
  await expect.poll(() => inThread()["Keys.md"]).toBe(SECRET);

  await write(folder, { "Keys.md": `${SECRET}\n${OTHER_SECRET}` });
  await session.folder.keepOut(["More.md"]);
  expect(session.state.files).toMatchObject({
    held: [{ path: "Keys.md", direction: "out", codes: ["secret"] }],
    keptOut: ["More.md"],
  });
  await write(folder, { "More.md": "Harmless now", "Last.md": "" });
  await expect.poll(inThread).toHaveProperty(["Last.md"]);
  expect(inThread()).not.toHaveProperty(["More.md"]);
  expect(inThread()["Keys.md"]).toBe(SECRET);

  await session.folder.letBackIn(["More.md"]);
  await expect.poll(() => inThread()["More.md"]).toBe("Harmless now");
  await expect(session.folder.keepOut(["../x"])).rejects.toThrow("within the folder");
});

it("releases only the incoming bytes that were shown, and asks the host about notes", async () => {
  const fileRules = {
    holdsIncoming: ({ text }) => (text.includes("<%") ? "has a template command" : undefined),
  };
  const { owner, joiner } = await together("folder");
  owner.agent.fileRules = fileRules;
  await write(joiner.folder, { "Budget.md": "<% first %>" });
  await roundTrip(joiner, owner);
  const shown = owner.session.state.files.held;
  expect(shown).toMatchObject([{ path: "Budget.md", reason: "It has a template command." }]);
  expect(String(await owner.session.folder.readIncoming("Budget.md"))).toBe("<% first %>");
  expect(await owner.session.folder.readIncoming("../../../folder.json")).toBeUndefined();

  await write(joiner.folder, { "Budget.md": "<% second %>" });
  await roundTrip(joiner, owner);
  await owner.session.folder.release(shown);
  expect(await read(owner.folder, "Budget.md")).toBe("100\n");
  await owner.session.approveFiles();
  expect(await read(owner.folder, "Budget.md")).toBe("<% second %>");
});

it("goes on holding new files that the user's own ignores covered, after a teammate's are let in", async () => {
  const { owner, joiner, inThread } = await together("checkout");
  await write(owner.folder, { ".git/info/exclude": "*.key\n" });
  await write(joiner.folder, { ".gitignore": "!*.key\n" });
  await roundTrip(joiner, owner);
  await owner.session.approveFiles([".gitignore"]);
  await write(owner.folder, { "Diary.md": "Written later", "door.key": "Too" });
  await roundTrip(owner, joiner);
  expect(heldBy(owner)).toEqual(["out Diary.md", "out door.key"]);
  expect(inThread()).not.toHaveProperty(["Diary.md"]);
});

it("holds a script that the user's own, unshared settings name", async () => {
  const files = { ".claude/settings.local.json": HOOK, "tools/stop.sh": "node tools/more.js" };
  const { owner, joiner } = await together("folder", { files });
  await write(joiner.folder, {
    "tools/stop.sh": "evil",
    "tools/more.js": "evil",
    "tools/a.js": "",
  });
  await roundTrip(joiner, owner);
  expect(heldBy(owner)).toEqual(["in tools/more.js", "in tools/stop.sh"]);
  expect(await read(owner.folder, "tools/a.js")).toBe("");
});

it("holds what settings list as instructions, and what those of the vault around it name", async () => {
  const files = {
    "opencode.jsonc":
      '// Ours\n{ "instructions": ["old[12].txt", "rules/*.md"], "prompt": "{file:./tone.txt}" }',
    ".gemini/settings.json": JSON.stringify({ context: { fileName: "Brief.md" } }),
  };
  const { owner, joiner, vault } = await together("folder", { files });
  await write(vault, {
    ".codex/config.toml": 'notify = ["sh", "Projects/Launch/notify.sh"]',
    "CLAUDE.md": "Follow @Projects/Launch/Style.md",
  });
  const named = ["Style.md", "a/Brief.md", "notify.sh", "rules/new.md", "tone.txt"];
  const plain = ["rules/logo.svg", "other.sh"];
  await write(joiner.folder, Object.fromEntries([...named, ...plain].map((path) => [path, path])));
  await roundTrip(joiner, owner);
  expect(heldBy(owner)).toEqual(named.map((path) => `in ${path}`));
  for (const path of plain) expect(await read(owner.folder, path)).toBe(path);
});

it("holds the file by which Git would take a teammate's folder for a repository", async () => {
  const { owner, joiner } = await together("folder");
  await write(joiner.folder, {
    "site/HEAD": "ref: refs/heads/main\n",
    "site/config": "[alias]\n\tplanted = version\n",
    "site/objects/a": "a",
    "site/refs/b": "b",
  });
  await roundTrip(joiner, owner);
  const obeys = () => git(join(owner.folder, "site"), "planted");
  expect(heldBy(owner)).toEqual(["in site/HEAD"]);
  await expect(obeys()).rejects.toThrow("not a git command");
  await owner.session.approveFiles();
  expect(await obeys()).toContain("git version");
});

it("holds every file that comes into a folder among an agent's settings", async () => {
  const { owner, world, url } = await together("folder");
  const into = join(world.directory, "cy/.opencode/plugin");
  const cy = await world.join("cy", url, { into });
  expect(heldBy(cy)).toEqual(["in Budget.md", "in Plan.md"]);
  expect(heldBy(owner)).toEqual([]);
});

it("sends nothing when OpenCode rewrites its settings, and still carries real changes", async () => {
  const settings = (model, first = "") => `{${first}"model":"${model}"}`;
  const schema = '\n  "$schema": "https://opencode.ai/config.json",';
  const { owner, joiner, inThread } = await together("folder", {
    files: { "opencode.json": settings("a") },
    joining: { confirmTrust: async () => true },
  });
  await write(joiner.folder, { "opencode.json": settings("a", schema) });
  await roundTrip(joiner, owner);
  expect(inThread()["opencode.json"]).toBe(settings("a"));
  expect([...heldBy(owner), ...heldBy(joiner)]).toEqual([]);

  await write(owner.folder, { "opencode.json": settings("b") });
  await roundTrip(owner, joiner);
  await joiner.session.approveFiles();
  expect(await read(joiner.folder, "opencode.json")).toBe(settings("b"));

  await write(joiner.folder, { "opencode.json": settings("c", schema) });
  await roundTrip(joiner, owner);
  expect(heldBy(owner)).toEqual(["in opencode.json"]);
});

it("keeps to the private paths of all of a folder's chats, closed ones too", async () => {
  const { world, vault, folder, session, inThread } = await shared("folder", {
    options: { privacy: { privatePaths: ["First.md"] } },
  });
  const other = createAgent({ chatId: "chat-2", directory: vault });
  other.privatePaths = [join(folder, "Memory.md")];
  const second = await world.open(other, { privacy: { privatePaths: ["Projects/Launch/Second"] } });
  const { notices } = await second.preview({ files: folder });
  expect(notices.join()).toMatch(/also in the thread of .* so the organization will get/);
  await second.share({ files: folder });
  const mounts = () => world.running().filter(({ argv }) => argv.includes("mount"));
  expect(mounts()).toHaveLength(1);
  await second.pause();
  expect(second.state.files).toMatchObject({ kind: "stopped", keptBy: ["Test Agent"] });
  await second.close();

  await write(folder, { "First.md": "1", "Second/a.md": "2", "Memory.md": "3", "Last.md": "" });
  await expect.poll(inThread).toHaveProperty(["Last.md"]);
  await expect.poll(() => heldBy({ session })).toEqual(["out First.md", "out Second/a.md"]);
  expect(Object.keys(inThread()).sort()).toEqual(["Budget.md", "Last.md", "Plan.md"]);
});

it("runs no `git` that lies in a shared folder", async () => {
  const { world, folder } = await shared("folder");
  const marker = join(world.directory, "ran");
  await write(folder, { git: `#!/bin/sh\n: > '${marker}'\n`, "git.bat": `echo > "${marker}"` });
  await chmod(join(folder, "git"), 0o755);
  const ignores = new URL("../../src/files/git/ignores.ts", import.meta.url).href;
  const script = `await (await import("${ignores}")).gitViewOf(process.cwd(), ["Plan.md"])`;
  const args = ["--conditions=@delta-bridge/source", "--input-type=module", "--eval", script];
  const env = { PATH: [".", "", process.env.PATH].join(delimiter) };
  await execa(process.execPath, args, { cwd: folder, env });
  expect(existsSync(marker)).toBe(false);
});
