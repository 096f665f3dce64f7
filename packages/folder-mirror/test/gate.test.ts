import * as fs from "node:fs";
import { describe, expect, it } from "vitest";
import { previewFolder, readStatus, saveDecisions, type Gate } from "../src/index.ts";
import { gate, hold, openGate, PASS } from "./support/files.ts";
import { held, kept, releaseAll, setup } from "./support/setup.ts";

describe("the gate", () => {
  it("holds or keeps some files, and stops nothing else", async () => {
    const { checkout, mirror } = await setup({
      a: "a",
      ".env": "e",
      "ignored/b": "b",
      "private/c": "c",
      d: "SECRET",
    });
    expect(checkout.files()).toEqual({ a: "a" });
    expect(held(mirror)).toEqual(["out d secret", "out private/c private"]);
    expect(["a", "d", ".env"].map((path) => mirror.isInStep(path))).toEqual([true, false, false]);
  });

  it("freezes a held path in both directions, and merges once it passes", async () => {
    const { folder, checkout, mirror } = await setup({ a: "1\n2\n3\n", b: "b" });
    folder.write({ a: "SECRET\n2\n3\n" });
    checkout.write({ a: "1\n2\nthree\n", b: "RUN" });
    folder.remove("b");
    await mirror.sync();
    expect(folder.files()).toEqual({ a: "SECRET\n2\n3\n" });
    expect(checkout.files()).toEqual({ a: "1\n2\nthree\n", b: "RUN" });
    folder.write({ a: "one\n2\n3\n" });
    await mirror.sync();
    expect(checkout.read("a")).toBe("one\n2\nthree\n");
  });

  it("is given the last agreed bytes", async () => {
    const { folder, checkout, mirror } = await setup({ mine: "RUN", plain: "text" });
    checkout.write({ mine: "RUN and more", plain: "RUN" });
    await mirror.sync();
    expect(folder.files()).toEqual({ mine: "RUN and more", plain: "text" });
  });

  it("releases only the incoming bytes that were shown", async () => {
    const { folder, checkout, mirror } = await setup({ a: "a" });
    checkout.write({ "AGENTS.md": "shown" });
    await mirror.sync();
    checkout.write({ "AGENTS.md": "swapped" });
    await releaseAll(mirror);
    expect(folder.has("AGENTS.md")).toBe(false);
    await releaseAll(mirror);
    checkout.write({ "AGENTS.md": "later" });
    await mirror.sync();
    expect(folder.read("AGENTS.md")).toBe("swapped");
  });

  it("releases an outgoing file for the reasons that were shown", async () => {
    const { folder, checkout, mirror } = await setup({ "private/a": "SECRET1" });
    await releaseAll(mirror);
    expect(held(mirror)).toEqual(["out private/a secret"]);
    await releaseAll(mirror);
    folder.write({ "private/a": "edited\nSECRET1" });
    await mirror.sync();
    folder.write({ "private/a": "SECRET, another" });
    await mirror.sync();
    expect(checkout.files()).toEqual({ "private/a": "edited\nSECRET1" });
  });

  it("holds what comes to a private path, and never sends the private file back", async () => {
    const { folder, checkout, mirror } = await setup({ a: "a", "ignored/diary": "mine" });
    checkout.write({ "ignored/diary": "theirs" });
    await mirror.sync();
    expect(held(mirror)).toEqual(["in ignored/diary private_here"]);
    await releaseAll(mirror);
    expect(folder.read("ignored/diary")).toBe("mine");
    expect(folder.read("ignored/diary (teammate's version)")).toBe("theirs");
    expect(checkout.files()).toEqual({ a: "a", "ignored/diary": "theirs" });
  });

  it("keeps a folder out for good, and never as a deletion", async () => {
    const { folder, checkout, mirror, reopen } = await setup({ "x/a": "a", "x/b": "b", c: "c" });
    await mirror.decide([{ kind: "keep_out", path: "x" }]);
    folder.write({ "x/a": "A", "x/new": "new" });
    checkout.remove("x/b");
    const again = await reopen();
    await again.sync();
    expect([checkout.files(), folder.has("x/b")]).toEqual([{ "x/a": "a", c: "c" }, true]);
    expect(again.state).toMatchObject({ held: [], keptOut: ["x"] });
    await again.decide([{ kind: "forget", path: "x" }]);
    await again.sync();
    expect(checkout.files()).toEqual({ "x/a": "A", "x/new": "new", c: "c" });
  });

  it("is asked again when the rules change, even in the middle of a pass", async () => {
    const closed = new Set(["later"]);
    const changing: Gate = {
      byPath: (_, queries) => queries.map(({ path }) => (closed.has(path) ? hold("rule") : PASS)),
      byContent(_, { path }) {
        if (path === "racing") {
          closed.add(path);
          mirror.rulesChanged();
        }
        return PASS;
      },
    };
    const { folder, checkout, mirror } = await setup({ later: "x" }, { gate: changing });
    closed.clear();
    folder.write({ racing: "y" });
    expect(await mirror.sync()).toBe("done");
    expect(checkout.files()).toEqual({ later: "x" });
  });

  it.each<[string, Partial<Gate>]>([
    ["throws", { byContent: () => Promise.reject(new Error("broken")) }],
    ["answers too little", { byPath: () => [] }],
    ["holds with no reason", { byContent: () => ({ kind: "hold", reasons: [] }) }],
  ])("lets nothing cross if it %s", async (_, broken) => {
    const { checkout, mirror } = await setup({ a: "a" }, { gate: { ...openGate, ...broken } });
    expect([checkout.files(), mirror.state.halted?.code]).toEqual([{}, "failed"]);
  });

  it("holds restored bytes like any others", async () => {
    const { folder, checkout, mirror } = await setup({ a: "old" });
    checkout.write({ a: "new" });
    await mirror.sync();
    folder.write({ a: "SECRET" });
    for (let times = 0; times < 2; times++) {
      await mirror.restore((await mirror.versions.list())[0]!.id);
    }
    await mirror.sync();
    expect([folder.read("a"), checkout.read("a")]).toEqual(["SECRET", "new"]);
    expect(await kept(mirror)).toEqual(["old", "SECRET", "old"]);
  });

  it("shows held files to another process, and takes its decisions", async () => {
    const { checkout, mirror, options } = await setup({ a: "SECRET", b: "SECRET" });
    const status = await readStatus(options.stateDirectory);
    expect(status?.held).toEqual(mirror.state.held);
    const { path, direction, ticket = "" } = status!.held[0]!;
    await saveDecisions(options.stateDirectory, [{ kind: "release", path, direction, ticket }]);
    await saveDecisions(options.stateDirectory, [{ kind: "keep_out", path: "b" }]);
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "SECRET" });
    expect(await readStatus(options.stateDirectory)).toEqual({ held: [], keptOut: ["b"] });
    await expect(mirror.decide([{ kind: "keep_out", path: "../b" }])).rejects.toThrow("inside it");
  });
});

describe.each(["private", "ignored", "kept"])("what is %s", (name) => {
  async function withDiary() {
    const world = await setup();
    await world.mirror.decide([{ kind: "keep_out", path: "kept" }]);
    world.folder.write({ a: "a", [`${name}/diary.md`]: "dear diary" });
    await world.mirror.sync();
    return { ...world, diary: `${name}/diary.md` };
  }

  it("stays when it is renamed, edited and renamed again, until it is released", async () => {
    const { folder, checkout, reopen, diary } = await withDiary();
    folder.rename(diary, "notes.md");
    const mirror = await reopen();
    await mirror.sync();
    folder.replace("notes.md", "edited");
    await mirror.sync();
    folder.rename("notes.md", "again.txt");
    folder.write({ "again.txt": "edited again" });
    await mirror.sync();
    expect([checkout.files(), held(mirror)]).toEqual([
      { a: "a" },
      ["out again.txt renamed_private"],
    ]);
    await releaseAll(mirror);
    expect(checkout.read("again.txt")).toBe("edited again");
  });

  it("stays when it is renamed and saved anew between two passes", async () => {
    const { folder, checkout, mirror, diary } = await withDiary();
    folder.rename(diary, "notes.md");
    folder.replace("notes.md", "dear diary, more");
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "a" });
  });

  it("stays when it is renamed over a shared file", async () => {
    const { folder, checkout, mirror, diary } = await withDiary();
    folder.rename(diary, "a");
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "a" });
  });

  it("stays when it is away for a while and returns as a copy", async () => {
    const { folder, checkout, mirror, diary } = await withDiary();
    folder.remove(diary);
    await mirror.sync();
    folder.write({ "back.md": "dear diary", "new.md": "new" });
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "a", "new.md": "new" });
  });

  it("stays when it was renamed and saved anew while its disk was unplugged", async () => {
    const { folder, checkout, mirror, diary } = await withDiary();
    fs.renameSync(folder.path, `${folder.path}-away`);
    fs.mkdirSync(folder.path);
    await mirror.sync();
    fs.rmdirSync(folder.path);
    fs.renameSync(`${folder.path}-away`, folder.path);
    folder.rename(diary, "notes.md");
    folder.replace("notes.md", "dear diary, more");
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "a" });
  });

  it("stays when its folder is renamed, with what is added there later", async () => {
    const { folder, checkout, mirror } = await withDiary();
    folder.rename(name, "Journal");
    await mirror.sync();
    folder.write({ "Journal/tomorrow.md": "new" });
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "a" });
  });
});

it("does not take an editor's temporary file, or a folder with one dot-file, for private", async () => {
  const hidden: Gate = {
    ...openGate,
    byPath: (_, all) => all.map(({ path }) => (/(^|\/)\./.test(path) ? { kind: "stay" } : PASS)),
  };
  const files = { a: "a", ".a.tmp": "A", "untitled/.DS_Store": "x" };
  const { folder, checkout, mirror } = await setup(files, { gate: hidden });
  folder.rename(".a.tmp", "a");
  folder.rename("untitled", "Plans");
  folder.write({ "Plans/b": "b" });
  await mirror.sync();
  expect(checkout.files()).toEqual({ a: "A", "Plans/b": "b" });
});

describe("a preview", () => {
  it("needs no state, writes nothing, and gives tickets that a mirror takes", async () => {
    const { home, folder, checkout, mirror } = await setup();
    folder.write({ a: "abc", b: "SECRET", ".env": "e", "node_modules/x/y": "y" });
    const before = fs.readdirSync(home, { recursive: true });
    const preview = await previewFolder({ folder: folder.path, gate });
    expect(fs.readdirSync(home, { recursive: true })).toEqual(before);
    expect(preview).toMatchObject({
      leaving: [{ path: "a", size: 3 }],
      staying: [".env", "node_modules"],
      held: [{ path: "b" }],
    });
    const ticket = preview.held[0]?.ticket ?? "";
    await mirror.decide([{ kind: "release", path: "b", direction: "out", ticket }]);
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "abc", b: "SECRET" });
  });

  it("of an open mirror needs no checkout", async () => {
    const { folder, checkout, mirror } = await setup({ a: "a", b: "b", c: "c" });
    folder.write({ a: "AA", e: "SECRET" });
    folder.remove("b");
    fs.renameSync(mirror.checkout, `${mirror.checkout} away`);
    expect(await mirror.preview()).toMatchObject({
      leaving: [{ path: "a", size: 2 }],
      deleting: ["b"],
      held: [{ path: "e" }],
    });
    fs.renameSync(`${mirror.checkout} away`, mirror.checkout);
    await mirror.sync();
    expect(checkout.files()).toEqual({ a: "AA", c: "c" });
  });

  it("of an open mirror lists what would leave now, and moves nothing", async () => {
    const shared = { a: "a", b: "b", c: "c", d: "d" };
    const { folder, checkout, mirror } = await setup(shared);
    folder.write({ a: "AA", e: "SECRET" });
    folder.remove("b");
    checkout.write({ c: "C" });
    expect(await mirror.preview()).toMatchObject({
      leaving: [{ path: "a", size: 2 }],
      deleting: ["b"],
      held: [{ path: "e" }],
    });
    expect([checkout.files(), folder.read("c")]).toEqual([{ ...shared, c: "C" }, "c"]);
    await mirror.sync();
    expect([checkout.files(), folder.read("c")]).toEqual([{ a: "AA", c: "C", d: "d" }, "C"]);
  });
});
