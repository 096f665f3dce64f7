import { expect, it } from "vitest";
import { as, idle, message, record, running, said, setupFiles, setupShared } from "../support.ts";
import { stop, textAt, writeFiles } from "../support.ts";

const createChild = (computer, parent, name, ...flags) =>
  computer.run("thread", "create", ...as(name), "--parent", parent, "--name", name, ...flags);

it("nests children under their parent's audience, each found by its reference alone", async () => {
  const { emulator, ada, bo, id, url } = await setupShared();
  const watch = await bo.watch(url);
  const scout = await createChild(ada, id, "Scout");
  const helper = await createChild(ada, scout.reference, "Helper");
  expect(await createChild(ada, id, "Scout")).toEqual({ ...scout, created: false });
  expect(emulator.threads().slice(1)).toMatchObject([
    { parent: id, name: "Scout", reference: scout.reference, visibility: "organization" },
    { parent: scout.thread_id, name: "Helper", reference: helper.reference },
  ]);
  expect((await ada.status(scout.thread_id)).error.code).toBe("invalid_reference");

  const statusOfHelper = () => watch.frames("child").at(-1)?.child.status;
  const prompt = message("Look", "p", "user_message");
  const credited = { ...prompt, _meta: { delta: { sender: { external_id: "ada" } } } };
  await ada.append(id, [said(1)]);
  await ada.append(helper.reference, [record(1, credited), running(2)]);
  await expect.poll(statusOfHelper).toBe("running");
  await ada.append(helper.reference, [idle(3, 2)]);
  await expect.poll(statusOfHelper).toBe("completed");
  expect(emulator.records(helper.reference)).toHaveLength(3);
  expect(emulator.items(helper.reference)[0].author).toEqual(emulator.items(id)[0].author);

  const nested = await bo.watch(helper.reference);
  ada.configure({ visitorsAfterUnshare: "leave" });
  await ada.run("thread", "unshare", id);
  await nested.exited;
  expect(nested.lines().at(-1).error.code).toBe("not_visible");
});

it("gives a child its parent's files, a copy to merge, or none", async () => {
  const world = await setupFiles();
  const { emulator, ada, id, checkout } = world;
  await world.mount();
  writeFiles(checkout, { "draft.md": "uncommitted" });
  const [isolated, shared, bare] = await Promise.all([
    createChild(ada, id, "Isolated", "--isolated-worktrees"),
    createChild(ada, id, "Shared", "--shared-worktrees"),
    createChild(ada, id, "Bare"),
  ]);
  const merge = (child) => ada.run("thread", "merge", child.reference, "--into", id);
  expect(emulator.files(bare.reference)).toEqual({});
  expect((await merge(shared)).error.code).toBe("invalid_reference");

  const copy = await world.join(isolated.reference);
  expect(textAt(copy.files, "draft.md")).toBe("uncommitted");
  writeFiles(copy.files, { "note.md": "child" });
  writeFiles(checkout, { "draft.md": "parent" });
  await expect.poll(() => emulator.files(isolated.reference)["note.md"]).toBe("child");
  expect(emulator.files(id)["note.md"]).toBe("first");
  await merge(isolated);
  await expect.poll(() => textAt(checkout, "note.md")).toBe("child");
  expect(emulator.files(shared.reference)).toEqual({ "note.md": "child", "draft.md": "parent" });

  writeFiles(copy.files, { "note.md": "child again", "new.md": "" });
  writeFiles(checkout, { "note.md": "parent too" });
  await stop(copy);
  expect((await merge(isolated)).error.message).toBe("both threads changed note.md");
  expect(emulator.files(id)).toEqual({ "note.md": "parent too", "draft.md": "parent" });
});
