import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openContext } from "../../src/computer/context.ts";
import { CheckoutSync } from "../../src/sync/checkout-sync.ts";
import { WorkingTree } from "../../src/sync/working-tree.ts";
import { createCheckout, git, setup, textAt, writeFiles } from "../support.ts";

function setupPair(files) {
  const { ada, bo, directory } = setup();
  const ours = createCheckout(directory, files);
  git(directory, "clone", "remote.git", "theirs");
  const theirs = join(directory, "theirs");
  const syncOf = ({ env }, directory) =>
    new CheckoutSync(openContext(env), { id: "worktree", directory, remote: "" });
  const [first, second] = [syncOf(ada, ours), syncOf(bo, theirs)];
  const exchange = () => [first, second, first].forEach((sync) => sync.exchange());
  exchange();
  return { directory, ours, theirs, exchange };
}

it("neither sends, replaces nor deletes a file because one side ignores it", () => {
  const { ours, theirs, exchange } = setupPair();
  writeFiles(theirs, { ".git/info/exclude": ".env", ".env": "Bo's secret" });
  writeFiles(ours, { ".env": "example", "diary.md": "public" });
  exchange();
  expect([textAt(ours, ".env"), textAt(theirs, ".env")]).toEqual(["example", "Bo's secret"]);

  writeFiles(ours, { ".gitignore": "diary.md", "diary.md": "private" });
  exchange();
  expect([textAt(ours, "diary.md"), textAt(theirs, "diary.md")]).toEqual(["private", "public"]);
});

it("lets a file and a folder take each other's place", () => {
  const { ours, theirs, exchange } = setupPair({ a: "file", "b/note.md": "in a folder" });
  for (const name of ["a", "b"]) rmSync(join(ours, name), { recursive: true });
  writeFiles(ours, { "a/note.md": "in a folder", b: "file" });
  git(ours, "add", ".");
  exchange();
  expect([textAt(theirs, "a/note.md"), textAt(theirs, "b")]).toEqual(["in a folder", "file"]);
});

it("writes nothing outside a checkout or in Git's folder", () => {
  const { directory, ours, theirs, exchange } = setupPair();
  const outside = join(directory, "outside");
  mkdirSync(outside);
  symlinkSync(outside, join(theirs, "linked"));
  writeFiles(ours, { "linked/note.md": "stays in" });
  git(ours, "add", ".");
  exchange();
  const tree = new WorkingTree(theirs);
  const paths = ["../outside/note.md", "linked/note.md", ".git/note.md", join(outside, "note.md")];
  expect(paths.filter((path) => tree.write({ path, kind: "file" }, Buffer.from("")))).toEqual([]);
  expect(readdirSync(outside)).toEqual([]);
  expect(textAt(ours, "linked/note.md")).toBe("stays in");
});
