import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openMirror, type Mirror } from "../src/index.ts";
import { openGate, PASS, Root } from "./support/files.ts";
import { failure, held, notes, releaseAll, setup } from "./support/setup.ts";

const PLAN = "one\ntwo\nthree\nfour\nfive\n";

async function stop(mirror: Mirror, uploaded: boolean) {
  mirror.mountStopping();
  await mirror.mountStopped({ uploaded });
}

/** A mounted mirror whose `shared` files are known to be uploaded. */
async function mounted(shared: Record<string, string>) {
  const world = await setup(shared);
  await world.mirror.mountReady();
  return world;
}

describe("a remount", () => {
  it("does not revert an edit, a new file or a deletion that was never uploaded", async () => {
    const { folder, checkout, mirror, reopen } = await mounted({ a: "a", b: "b" });
    folder.write({ a: "A", c: "c" });
    folder.remove("b");
    await mirror.sync();
    const again = await reopen();
    again.mountStarting();
    checkout.write({ a: "a", b: "b" });
    checkout.remove("c");
    expect(await again.sync()).toBe("stopped");
    await again.mountReady();
    await again.sync();
    expect([folder.files(), checkout.files()]).toEqual(Array(2).fill({ a: "A", c: "c" }));
  });

  it.each([
    ["without it", `${PLAN}six\n`, "ONE\ntwo\nthree\nfour\nfive\nsix\n"],
    ["right beside it", PLAN.replace("one", "ONE\nhalf"), PLAN.replace("one", "ONE\nhalf")],
  ])("merges an edit with a teammate's that was made %s", async (_, theirs, merged) => {
    const { folder, checkout, mirror } = await mounted({ a: PLAN });
    folder.write({ a: PLAN.replace("one", "ONE") });
    await mirror.sync();
    await stop(mirror, false);
    checkout.write({ a: theirs });
    await mirror.mountReady();
    await mirror.sync();
    expect([folder.files(), checkout.files()]).toEqual(Array(2).fill({ a: merged }));
  });

  it("does not bring back a line that was uploaded and then taken out", async () => {
    const { folder, checkout, mirror } = await mounted({ a: PLAN });
    for (const text of [`oops\n${PLAN}`, PLAN]) {
      folder.write({ a: text });
      await mirror.sync();
    }
    checkout.write({ a: `oops\n${PLAN}six\n` });
    await mirror.mountReady();
    await mirror.sync();
    expect(folder.files()).toEqual({ a: `${PLAN}six\n` });
  });

  it.each([
    [true, "a"],
    [false, "A"],
  ])("takes a teammate's undo only after an announced, clean stop (%s)", async (told, text) => {
    const { folder, checkout, mirror } = await mounted({ a: "a" });
    folder.write({ a: "A" });
    await mirror.sync();
    if (told) mirror.mountStopping();
    await mirror.mountStopped({ uploaded: true });
    checkout.write({ a: "a" });
    await mirror.mountReady();
    await mirror.sync();
    expect(folder.read("a")).toBe(text);
  });

  it("takes an edit to the first copy, and sends again what of it is missing", async () => {
    const { folder, checkout, mirror } = await setup();
    folder.write({ a: "a", b: "b" });
    await mirror.sync();
    checkout.write({ a: "A" });
    checkout.remove("b");
    await mirror.mountReady();
    await mirror.sync();
    expect([folder.files(), checkout.files()]).toEqual(Array(2).fill({ a: "A", b: "b" }));
  });

  it("keeps earlier bases if it stops cleanly before any pass", async () => {
    const { folder, checkout, mirror } = await mounted({ a: "a" });
    folder.write({ a: "A" });
    await mirror.sync();
    checkout.write({ a: "a" });
    await mirror.mountReady();
    await stop(mirror, true);
    await mirror.sync();
    expect(checkout.read("a")).toBe("A");
  });

  it("holds as deletions what a fresh checkout lacks", async () => {
    const { home, folder, mirror } = await mounted({ a: "a", b: "b" });
    folder.write({ unsent: "u" });
    await mirror.sync();
    const fresh = new Root(join(home, "fresh"));
    fresh.write({ a: "A" });
    await mirror.mountReady({ checkout: fresh.path, fresh: true });
    await mirror.sync();
    expect(folder.files()).toEqual({ a: "A", b: "b", unsent: "u" });
    expect(held(mirror)).toEqual(["in b missing_from_checkout"]);
    await releaseAll(mirror);
    expect(folder.files()).toEqual(fresh.files());
  });
});

describe("the first agreed tree", () => {
  it("is the checkout, with the caller's word for what is unchanged", async () => {
    const { folder, checkout, mirror } = await setup();
    const pushed = { crlf: PLAN, edited: "old", sparse: "s", deleted: "d", same: "SECRET" };
    checkout.write(pushed);
    folder.write({ crlf: PLAN.replaceAll("\n", "\r\n"), edited: "new", same: "SECRET" });
    await mirror.agreeOn({ unchanged: (paths) => paths.filter((p) => /crlf|sparse/.test(p)) });
    expect(mirror.isNew).toBe(false);
    await mirror.sync();
    expect(checkout.files()).toEqual({ crlf: PLAN, edited: "new", sparse: "s", same: "SECRET" });
    expect([folder.has("sparse"), held(mirror)]).toEqual([false, []]);

    await mirror.mountReady();
    folder.write({ crlf: folder.read("crlf").replace("one", "ONE") });
    checkout.write({ crlf: PLAN.replace("five", "FIVE") });
    await mirror.sync();
    expect(folder.read("crlf")).toBe("ONE\r\ntwo\r\nthree\r\nfour\r\nFIVE\r\n");
  });

  it("can be an earlier base, against which both sides' changes survive", async () => {
    const { home, folder, checkout, mirror } = await setup();
    const base = new Root(join(home, "base"));
    base.write({ a: PLAN, b: "b" });
    folder.write({ a: PLAN.replace("one", "ONE"), b: "b" });
    checkout.write({ a: PLAN.replace("five", "FIVE"), b: "B" });
    await mirror.agreeOn({ from: base.path });
    await mirror.sync();
    expect(folder.files()).toEqual({ a: "ONE\ntwo\nthree\nfour\nFIVE\n", b: "B" });
  });
});

describe.each(["folder", "checkout"] as const)("the %s", (side) => {
  const other = side === "folder" ? "checkout" : "folder";

  it("halts the mirror while it is away", async () => {
    const world = await setup({ a: "a" });
    fs.renameSync(world[side].path, `${world[side].path}-away`);
    world[other].write({ b: "b" });
    expect(await world.mirror.sync()).toBe("halted");
    expect(world.mirror.state.halted).toMatchObject({ code: "vanished", side });
    expect(fs.existsSync(world[side].path)).toBe(false);
    fs.renameSync(`${world[side].path}-away`, world[side].path);
    expect(await world.mirror.sync()).toBe("done");
    expect(world[side].files()).toEqual({ a: "a", b: "b" });
  });

  it("halts the mirror when it is emptied, and holds the deletions once approved", async () => {
    const world = await mounted({ a: "a" });
    world[side].remove("a");
    world[side].write({ ".DS_Store": "" });
    await world.mirror.sync();
    expect(world.mirror.state.halted).toMatchObject({ code: "emptied", side });
    await world.mirror.approve();
    expect(await world.mirror.sync()).toBe("done");
    expect(world[other].files()).toEqual({ a: "a" });
    expect(world.mirror.state.held).toContainEqual(expect.objectContaining({ change: "delete" }));
  });
});

describe("the caller's hooks", () => {
  it("halt the mirror until it is approved, through a restart", async () => {
    const messages = ["The branch changed."];
    const { checkout, reopen } = await setup({ a: "a" }, { beforePass: () => messages.pop() });
    const mirror = await reopen();
    expect([await mirror.sync(), checkout.files()]).toEqual(["halted", {}]);
    expect(mirror.state.halted).toEqual({ code: "needs_approval", message: "The branch changed." });
    await mirror.approve();
    expect([await mirror.sync(), checkout.files()]).toEqual(["done", { a: "a" }]);
  });

  it.for([false, true])(
    "hear of each file of a large copy once, beginning before it ends (first call fails: %s)",
    async (fails) => {
      const { folder, checkout, reopen } = await setup({ a: "a" });
      const paths = Array.from({ length: 1600 }, (_, index) => `note-${index}`);
      folder.write(Object.fromEntries(paths.map((path) => [path, path])));
      const heard: string[] = [];
      const filesAtCall: number[] = [];
      const mirror = await reopen({
        afterCheckoutChanged({ added }) {
          const present = new Set(fs.readdirSync(checkout.path));
          if (filesAtCall.push(present.size) === 1 && fails) throw failure("EIO");
          heard.push(...added.filter((path) => present.has(path)));
        },
      });
      expect(await mirror.sync()).toBe("done");
      expect(filesAtCall[0]).toBeLessThan(paths.length);
      expect(heard.sort()).toEqual(paths.sort());
    },
  );

  it("hear of changes to the checkout again after a failure", async () => {
    const { folder, checkout, reopen } = await setup({ a: "a", b: "b" });
    folder.write({ a: "A", c: "c" });
    folder.remove("b");
    const failing = await reopen({ afterCheckoutChanged: () => Promise.reject(failure("EIO")) });
    expect(await failing.sync()).toBe("halted");
    const heard: unknown[] = [];
    const mirror = await reopen({ afterCheckoutChanged: (changed) => void heard.push(changed) });
    await mirror.sync();
    await mirror.sync();
    expect(heard).toEqual([
      { checkout: checkout.path, written: ["a", "c"], added: ["c"], removed: ["b"] },
    ]);
  });
});

describe("watching", () => {
  it("carries changes both ways, in new folders too, and follows the folder's rename", async () => {
    const { home, folder, checkout, mirror } = await setup({ a: "a" });
    const seen: unknown[] = [];
    mirror.subscribe((state) => seen.push(state));
    mirror.startWatching();
    await mirror.sync();
    for (const text of ["1", "2"]) {
      folder.write({ "x/y/b": text });
      await expect.poll(() => checkout.files()["x/y/b"]).toBe(text);
      checkout.write({ "x/y/b": `${text}!` });
      await expect.poll(() => folder.read("x/y/b")).toBe(`${text}!`);
    }
    fs.renameSync(folder.path, (folder.path = join(home, "renamed")));
    mirror.moveFolder(folder.path);
    await mirror.sync();
    folder.write({ "x/y/b": "3" });
    await expect.poll(() => checkout.read("x/y/b")).toBe("3");
    expect(seen).not.toEqual([]);
  });

  it("finds by polling a change that raised no event", async () => {
    const { home, folder, checkout, mirror } = await setup({ a: "a" }, { pollMs: 30 });
    fs.linkSync(folder.at("a"), join(home, "elsewhere"));
    mirror.startWatching();
    await mirror.sync();
    fs.writeFileSync(join(home, "elsewhere"), "A");
    await expect.poll(() => checkout.read("a")).toBe("A");
  });

  it("stops in the same tick, in the middle of a pass", async () => {
    let copied = -1;
    const { folder, checkout, mirror } = await setup(undefined, {
      intercept(operation, path) {
        if (operation !== "sync" || !path.includes("scratch") || !checkout.has("notes/2.md"))
          return;
        if (copied < 0) mirror.stopWatching();
        copied = Object.keys(checkout.files()).length;
      },
    });
    folder.write(notes(10));
    expect(await mirror.sync()).toBe("stopped");
    expect([copied, Object.keys(checkout.files()).length]).toEqual([3, 3]);
  });

  it("resolves sync() only after a pass that began later", async () => {
    let later: Promise<unknown> | undefined;
    const byContent = () => {
      if (!later) folder.write({ b: "b" });
      later ??= mirror.sync();
      return PASS;
    };
    const { folder, checkout, mirror } = await setup({}, { gate: { ...openGate, byContent } });
    folder.write({ a: "a" });
    await mirror.sync();
    await later;
    expect(checkout.files()).toEqual({ a: "a", b: "b" });
  });
});

describe("the saved state", () => {
  it("halts the mirror when it is deleted, and is not made anew", async () => {
    const { folder, checkout, mirror, options, reopen } = await setup({ a: "a" });
    fs.rmSync(options.stateDirectory, { recursive: true });
    folder.write({ b: "b" });
    await mirror.sync();
    expect([mirror.state.halted?.code, checkout.has("b")]).toEqual(["state_lost", false]);
    await expect(reopen({ mustExist: true })).rejects.toMatchObject({ code: "state_lost" });
    expect(fs.existsSync(options.stateDirectory)).toBe(false);
  });

  it.each([
    ["state.log", '{"format":2}\nanything', "newer_format"],
    ["status.json", '{"format":2}', "newer_format"],
    ["decisions/1.json", '{"format":2}', "newer_format"],
    ["state.log", '{"format":1}\nbroken\n[]\n', "damaged"],
  ])("is refused untouched if %s holds %j", async (name, text, code) => {
    const { mirror, options, reopen } = await setup({ a: "a" });
    await mirror.close();
    const state = new Root(options.stateDirectory);
    state.write({ [name]: text });
    const before = state.files();
    await expect(reopen()).rejects.toMatchObject({ code });
    expect(state.files()).toEqual(before);
  });

  it("survives a torn end", async () => {
    const { folder, checkout, mirror, options, reopen } = await setup({ a: "a", b: "b" });
    await mirror.close();
    fs.appendFileSync(join(options.stateDirectory, "state.log"), '[["agreed","a",{"fol');
    folder.remove("a");
    await (await reopen()).sync();
    await (await reopen()).sync();
    expect(checkout.files()).toEqual({ b: "b" });
  });

  it("drops the bases that it no longer needs, and can still merge", async () => {
    const { folder, checkout, mirror, options, reopen } = await mounted({ a: PLAN });
    for (let n = 0; n < 10; n++) {
      checkout.write({ big: String(n).repeat(1_000_000) });
      await mirror.sync();
    }
    const again = await reopen();
    await again.sync();
    const bases = new Root(join(options.stateDirectory, "bases-1")).files();
    expect(Object.values(bases).join("").length).toBeLessThan(1_100_000);
    folder.write({ a: `zero\n${PLAN}` });
    checkout.write({ a: `${PLAN}six\n` });
    await again.sync();
    expect(folder.read("a")).toBe(`zero\n${PLAN}six\n`);
  });

  it("may not be inside the folder, nor one root inside the other", async () => {
    const { folder, options } = await setup();
    for (const name of ["stateDirectory", "versionsDirectory", "checkout"]) {
      const opening = openMirror({ ...options, [name]: folder.at("inside") });
      await expect(opening).rejects.toMatchObject({ code: "overlap" });
    }
    expect(fs.readdirSync(folder.path)).toEqual([]);
  });
});

describe.each([false, true])("a kill, with the state on another disk: %s", (isFar) => {
  it("at any write loses nothing, makes no conflict and leaves no temporary file", async () => {
    for (let killAt = 1, killed = true; killed; killAt++) {
      const { folder, checkout, reopen } = await setup({ a: PLAN, b: "b", c: "c" });
      fs.mkdirSync(checkout.at(".git"));
      folder.write({ a: `zero\n${PLAN}`, out: "out" });
      checkout.write({ a: `${PLAN}six\n`, b: "B" });
      checkout.remove("c");
      let left = Infinity;
      let lastOpened = "";
      const told = new Set<string>();
      const afterCheckoutChanged = ({ written }: { written: readonly string[] }) => {
        for (const path of written) told.add(path);
      };
      const doomed = await reopen({
        afterCheckoutChanged,
        intercept(operation, path) {
          if (!["lstat", "list", "read"].includes(operation)) left--;
          if (left <= 0) throw failure("EIO");
          if (operation === "open") lastOpened = path;
          const isMove = operation === "rename" || operation === "link";
          if (isFar && isMove && lastOpened.includes("scratch")) throw failure("EXDEV");
        },
      });
      left = killAt;
      await doomed.sync();
      killed = left <= 0;
      expect(Object.keys(checkout.files()).filter((path) => /^\.mirror/.test(path))).toEqual([]);

      await (await reopen({ afterCheckoutChanged })).sync();
      const expected = { a: `zero\n${PLAN}six\n`, b: "B", out: "out" };
      expect([killAt, folder.files(), checkout.files()]).toEqual([killAt, expected, expected]);
      expect([...told].sort()).toEqual(["a", "out"]);
    }
  });
});
