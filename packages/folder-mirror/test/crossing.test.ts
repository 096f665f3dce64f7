import * as fs from "node:fs";
import { describe, expect, it } from "vitest";
import { gate, hold, PASS } from "./support/files.ts";
import { failure, held, kept, notes, releaseAll, setup } from "./support/setup.ts";

const PLAN = "one\ntwo\nthree\nfour\nfive\n";
const COPY = "Plan (teammate's version).md";

describe("a change on one side", () => {
  it("does not cross on opening", async () => {
    const { folder, checkout, reopen } = await setup();
    folder.write({ "a.md": "a" });
    await (await reopen()).close();
    expect(checkout.files()).toEqual({});
  });

  it.each(["folder", "checkout"] as const)("in the %s reaches the other", async (side) => {
    const world = await setup({ "a.md": "a", "old/b.md": "b", "c.md": "c" });
    world[side].write({ "a.md": "A", "new/deep/d.md": "d" });
    world[side].remove("old");
    expect(await world.mirror.sync()).toBe("done");
    for (const root of [world.folder, world.checkout]) {
      expect(root.files()).toEqual({ "a.md": "A", "c.md": "c", "new/deep/d.md": "d" });
      expect(fs.readdirSync(root.path).sort()).toEqual(["a.md", "c.md", "new"]);
    }
    expect(await kept(world.mirror)).toEqual(["b", "a"]);
    expect(world.mirror.isInStep("a.md")).toBe(true);
  });

  it("is found within the tick of the last one, at the same size", async () => {
    const { folder, checkout, mirror } = await setup({ "a.md": "00" });
    for (let n = 10; n < 40; n++) {
      folder.write({ "a.md": String(n) });
      await mirror.sync();
      expect(checkout.read("a.md")).toBe(String(n));
    }
  });

  it("reads only changed files, after a restart too", async () => {
    const reads: string[] = [];
    const { folder, mirror, reopen } = await setup(undefined, {
      intercept: (operation, path) => operation === "read" && reads.push(path),
    });
    folder.write(notes(5));
    for (const path of Object.keys(notes(5))) fs.utimesSync(folder.at(path), 1000, 1000);
    await mirror.sync();
    folder.write({ "notes/1.md": "changed" });
    reads.length = 0;
    await (await reopen()).sync();
    const read = new Set(reads.flatMap((path) => /\d\.md$/.exec(path) ?? []));
    expect([...read]).toEqual(["1.md"]);
  });

  it("keeps the executable bit, and a file's own permissions", { tags: "file-modes" }, async () => {
    const { folder, checkout, mirror } = await setup({ "run.sh": "a", "mine.md": "a" });
    fs.chmodSync(folder.at("run.sh"), 0o755);
    fs.chmodSync(folder.at("mine.md"), 0o600);
    checkout.write({ "run.sh": "b", "mine.md": "b" });
    await mirror.sync();
    expect(folder.read("run.sh")).toBe("b");
    expect(fs.statSync(checkout.at("run.sh")).mode & 0o100).toBe(0o100);
    expect(fs.statSync(folder.at("mine.md")).mode & 0o777).toBe(0o600);
  });

  it("turns a file into a folder, and back", async () => {
    const { folder, checkout, mirror } = await setup({ a: "file", other: "" });
    checkout.remove("a");
    checkout.write({ "a/b.md": "b" });
    await mirror.sync();
    expect(folder.files()).toEqual({ "a/b.md": "b", other: "" });
    folder.remove("a");
    folder.write({ a: "again" });
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "again", other: "" });
  });

  it("never overwrites an edit that is made after the plan", async () => {
    const world = await setup({ "Plan.md": PLAN });
    const edits = [PLAN.replace("one", "ONE")];
    const mirror = await world.reopen({
      intercept(operation, path) {
        const edit = operation === "sync" && path.includes("scratch") && edits.pop();
        if (edit) world.folder.write({ "Plan.md": edit });
      },
    });
    await mirror.sync();
    world.checkout.write({ "Plan.md": PLAN.replace("five", "FIVE") });
    await mirror.sync();
    expect(world.folder.read("Plan.md")).toBe("ONE\ntwo\nthree\nfour\nFIVE\n");
  });
});

describe("changes on both sides", () => {
  it("are merged, and every text that is replaced is kept", async () => {
    const { folder, checkout, mirror } = await setup({ "Plan.md": PLAN });
    const [ours, theirs] = [PLAN.replace("one", "ONE"), PLAN.replace("five", "FIVE")];
    folder.write({ "Plan.md": ours });
    checkout.write({ "Plan.md": theirs });
    await mirror.sync();
    expect(folder.files()).toEqual({ "Plan.md": "ONE\ntwo\nthree\nfour\nFIVE\n" });
    expect(checkout.files()).toEqual(folder.files());
    expect(await kept(mirror)).toEqual([theirs, ours, PLAN]);
  });

  it.each([
    ["clash", "mine", "theirs"],
    ["are binary", `\0${PLAN}`, `${PLAN}\0`],
  ])("both survive if they %s", async (_, ours, theirs) => {
    const { folder, checkout, mirror } = await setup({ "Plan.md": PLAN, [COPY]: "older" });
    folder.write({ "Plan.md": ours });
    checkout.write({ "Plan.md": theirs });
    await mirror.sync();
    const copy = "Plan (teammate's version 2).md";
    expect(folder.files()).toEqual({ "Plan.md": ours, [COPY]: "older", [copy]: theirs });
    expect(checkout.files()).toEqual(folder.files());
    expect(mirror.state.changes).toContainEqual(
      expect.objectContaining({ path: "Plan.md", kind: "conflict", copy }),
    );
  });

  it("let an edit beat a deletion", async () => {
    const { folder, checkout, mirror } = await setup({ a: "a", b: "b" });
    folder.write({ a: "A" });
    checkout.remove("a");
    checkout.write({ b: "B" });
    folder.remove("b");
    await mirror.sync();
    expect([folder.files(), checkout.files()]).toEqual(Array(2).fill({ a: "A", b: "B" }));
  });

  it.each(["in", "out"])("are not merged into bytes that the gate holds going %s", async (way) => {
    const { folder, checkout, mirror } = await setup(
      { "Plan.md": PLAN },
      {
        gate: {
          ...gate,
          byContent: (direction, { bytes }) =>
            direction === way && /<%[^]*%>/.test(Buffer.from(bytes).toString()) ? hold("x") : PASS,
        },
      },
    );
    const [ours, theirs] = [PLAN.replace("one", "<%"), PLAN.replace("five", "%>")];
    folder.write({ "Plan.md": ours });
    checkout.write({ "Plan.md": theirs });
    await mirror.sync();
    expect(folder.files()).toEqual({ "Plan.md": ours, [COPY]: theirs });
    expect(checkout.files()).toEqual(folder.files());
  });
});

describe("what the mirror itself stops", () => {
  it("never copies .git or .delta/worktrees", async () => {
    const { folder, checkout, mirror } = await setup({ "a.md": "a", "sub/.git/config": "x" });
    checkout.write({ ".git/HEAD": "x", "b/.GIT/hooks/x": "x", "b/.delta/worktrees/w/a": "x" });
    await mirror.sync();
    expect(Object.keys(folder.files())).toEqual(["a.md", "sub/.git/config"]);
    expect(checkout.has("sub")).toBe(false);
    expect(held(mirror)).toEqual([]);
  });

  it("never copies, follows or writes through a link", async () => {
    const { home, folder, checkout, mirror } = await setup({ "a.md": "a", "b.md": "b" });
    fs.mkdirSync(`${home}/outside`);
    fs.writeFileSync(`${home}/outside/diary.md`, "diary");
    fs.symlinkSync(`${home}/outside`, folder.at("linked"));
    checkout.write({ "linked/new.md": "new" });
    checkout.remove("a.md");
    fs.symlinkSync(`${home}/outside/diary.md`, checkout.at("a.md"));
    await mirror.sync();
    expect(fs.readdirSync(`${home}/outside`)).toEqual(["diary.md"]);
    expect(checkout.has("linked/diary.md")).toBe(false);
    expect(folder.read("a.md")).toBe("a");
    expect(held(mirror)).toEqual(["in a.md link", "in linked/new.md link"]);
  });

  it("takes an iCloud placeholder for unreadable, not deleted", async () => {
    const { folder, checkout, mirror } = await setup({ "a.md": "a" });
    folder.rename("a.md", ".a.md.icloud");
    checkout.write({ "a.md": "A" });
    await mirror.sync();
    expect([checkout.files(), folder.has("a.md")]).toEqual([{ "a.md": "A" }, false]);
    expect(held(mirror)).toEqual(["out a.md placeholder"]);
    folder.rename(".a.md.icloud", "a.md");
    await mirror.sync();
    expect([folder.files(), held(mirror)]).toEqual([{ "a.md": "A" }, []]);
  });

  it.each([
    ["read", "sub/a.md"],
    ["list", "sub"],
  ])("freezes what it cannot %s, and stops nothing else", async (refused, where) => {
    const { folder, checkout, reopen } = await setup({ "sub/a.md": "a", "b.md": "b" });
    let broken = true;
    const mirror = await reopen({
      intercept(operation, path) {
        if (broken && operation === refused && path === folder.at(where)) throw failure("EACCES");
      },
    });
    folder.write({ "sub/a.md": "A", "b.md": "B" });
    await mirror.sync();
    expect(checkout.files()).toEqual({ "sub/a.md": "a", "b.md": "B" });
    expect(held(mirror)).toContain("out sub/a.md unreadable");
    broken = false;
    await mirror.sync();
    expect([checkout.read("sub/a.md"), held(mirror)]).toEqual(["A", []]);
  });

  it("holds a large file in either direction until it is released", async () => {
    const { folder, checkout, mirror } = await setup({}, { maxFileBytes: 5 });
    folder.write({ ours: "123456", fits: "12345" });
    checkout.write({ theirs: "1234567" });
    await mirror.sync();
    expect(held(mirror)).toEqual(["out ours too_large", "in theirs too_large"]);
    await releaseAll(mirror);
    expect([folder.files(), held(mirror)]).toEqual([checkout.files(), []]);
  });

  it.each(["folder", "checkout"] as const)("holds 26 deletions in the %s", async (side) => {
    const world = await setup({ ...notes(25, "few"), ...notes(26), "a.md": "a" });
    const other = side === "folder" ? world.checkout : world.folder;
    world[side].remove("few");
    await world.mirror.sync();
    world[side].remove("notes");
    await world.mirror.sync();
    expect(other.files()).toEqual({ ...notes(26), "a.md": "a" });

    const mirror = await world.reopen();
    await mirror.decide([{ kind: "put_back", path: "notes/0.md" }]);
    await mirror.sync();
    expect(held(mirror)).toHaveLength(25);
    await releaseAll(mirror);
    expect(other.files()).toEqual({ "notes/0.md": "Note 0", "a.md": "a" });
    expect(world[side].files()).toEqual(other.files());
  });

  it("counts deletions that are still coming as one lot", async () => {
    const world = await setup({ ...notes(30), "a.md": "a" });
    const left = Object.keys(notes(30));
    const mirror = await world.reopen({
      intercept(operation, path) {
        if (operation !== "lstat" || path !== world.checkout.path || !started) return;
        for (const note of left.splice(0, 10)) world.checkout.remove(note);
      },
    });
    let started = false;
    await mirror.sync();
    started = true;
    await mirror.sync();
    expect(held(mirror)).toHaveLength(30);
  });

  it("does not count a renamed folder as deletions", async () => {
    const { folder, checkout, mirror } = await setup(notes(30));
    folder.rename("notes", "moved");
    await mirror.sync();
    expect(checkout.files()).toEqual(notes(30, "moved"));
  });

  it("holds names that differ only in case or Unicode form", async () => {
    const ours = { "Plan.md": "1", "caf\u00e9.md": "2", "Notes/a.md": "3" };
    const { folder, checkout, mirror } = await setup();
    folder.write(ours);
    checkout.write({ "plan.md": "x", "cafe\u0301.md": "x", "notes/b.md": "x" });
    await mirror.sync();
    expect(folder.files()).toEqual(ours);
    expect(held(mirror).filter((line) => line.endsWith("name_collision"))).toHaveLength(6);
  });

  it("follows a rename that changes only case", async () => {
    const { folder, checkout, mirror } = await setup({ "plan.md": "p", ...notes(30) });
    checkout.rename("plan.md", "Plan.md");
    checkout.rename("notes", "Notes");
    await mirror.sync();
    expect([folder.files(), held(mirror)]).toEqual([{ "Plan.md": "p", ...notes(30, "Notes") }, []]);
  });

  it("replaces nothing if its version cannot be saved", async () => {
    const { folder, checkout, reopen } = await setup({ "a.md": "a" });
    const mirror = await reopen({
      intercept(operation, path) {
        if (operation === "write" && path.includes("versions")) throw failure("ENOSPC");
      },
    });
    checkout.write({ "a.md": "A" });
    expect(await mirror.sync()).toBe("halted");
    expect(folder.read("a.md")).toBe("a");
  });
});

describe("the list of changes", () => {
  it("does not call a teammate's side of a conflict a file that was added here", async () => {
    const { folder, checkout, mirror } = await setup({ "a.md": "base" });
    folder.write({ "a.md": "mine" });
    checkout.write({ "a.md": "theirs" });
    await mirror.sync();
    expect(mirror.state.changes).toMatchObject([
      { path: "a.md", kind: "conflict", copy: "a (teammate's version).md" },
    ]);
  });

  it("has each file once, with the version from before a teammate's run of edits", async () => {
    const { folder, checkout, mirror, reopen } = await setup({ a: "mine", b: "b", c: "c" });
    expect(mirror.state.changes).toEqual([]);
    for (const text of ["first", "second"]) {
      checkout.write({ a: text });
      folder.write({ d: text });
      await mirror.sync();
    }
    checkout.remove("b");
    await mirror.sync();

    const again = await reopen();
    const { changes } = again.state;
    expect(changes.map(({ path, kind, from }) => `${path} ${kind} ${from}`).sort()).toEqual([
      "a changed checkout",
      "b deleted checkout",
      "d added folder",
    ]);
    for (const { versionId } of changes) if (versionId) await again.restore(versionId);
    await again.sync();
    expect(checkout.files()).toEqual({ a: "mine", b: "b", c: "c", d: "second" });
    await again.clearChanges();
    expect(again.state.changes).toEqual([]);
  });
});
