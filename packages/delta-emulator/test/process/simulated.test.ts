import { existsSync } from "node:fs";
import { createHook } from "node:async_hooks";
import { expect, it, onTestFinished, vi } from "vitest";
import { createEmulator } from "../../src/index.ts";
import {
  as,
  KILLED,
  running,
  said,
  setupFiles,
  setupShared,
  stop,
  textAt,
  writeFiles,
} from "../support.ts";

it("lists running commands of both kinds, which see each other, and kills either", async () => {
  const { ada, bo, id, url } = await setupShared();
  const inside = await ada.watch(id, ...as("ada"), "--participate", "Agent");
  const real = await bo.real.watch(url);
  expect(real.frames("presence")).toMatchObject([{ users: [{ name: "Ada" }] }]);
  expect(bo.running()).toMatchObject([
    { pid: real.child.pid, argv: ["--json", "thread", "watch", url] },
  ]);

  ada.running()[0].kill();
  await real.until({ type: "presence", users: [] });
  bo.running()[0].kill();
  expect(await Promise.all([inside.exited, real.exited])).toMatchObject([
    { code: "SIGKILL" },
    { code: KILLED },
  ]);
  expect([...ada.running(), ...bo.running()]).toEqual([]);
});

it("kills a command that another emulator on the same folder launched", async () => {
  const { ada, id, directory } = await setupShared();
  const watch = await ada.watch(id);
  createEmulator({ directory }).computer("ada").running()[0].kill();
  expect((await watch.exited).code).toBe("SIGKILL");
});

it("lets a killed mount upload and delete nothing, even if it had been asked to stop", async () => {
  const { emulator, bo, id, checkout, join } = await setupFiles();
  emulator.teammate("ada").attachWorktree(id, checkout);
  const mount = await join();
  writeFiles(mount.files, { "note.md": "unsent" });
  mount.stop();
  bo.running()[0].kill();
  await mount.exited;
  expect((await bo.run("worktree", "list")).worktrees[0].directories[0].state).toBe("inactive");
  expect([emulator.files(id)["note.md"], textAt(mount.files, "note.md")]).toEqual([
    "first",
    "unsent",
  ]);

  await stop(await join());
  expect([emulator.files(id)["note.md"], existsSync(mount.files)]).toEqual(["unsent", false]);
});

it.each([
  ["finished", "its owner dies", ["killOwner"]],
  ["finished", "it dies with its owner", ["killOwner", "kill"]],
  ["running", "it dies alone", ["kill"]],
])("leaves a watch's turn %s when %s", async (status, _, blows) => {
  const { ada, id } = await setupShared();
  await ada.append(id, [running(1)]);
  const watch = await ada.watch(id, ...as("ada"), "--owner-pid", String(process.pid));
  const [invocation] = ada.running();
  for (const blow of blows) invocation[blow]();
  await watch.exited;
  expect((await ada.status(id)).producer.turn.status).toBe(status);
});

it("wakes a watch without its poll", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { ada, bo, id, url } = await setupShared();
  const { output } = bo.inProcess.launch({ args: ["--json", "thread", "watch", url], env: bo.env });
  let last;
  for await (last of output) {
    if (last.includes('"live"')) await ada.append(id, [said(1)]);
    if (last.includes("text 1")) bo.interruptWatches();
  }
  expect(last).toContain("watch_reset");
});

it.each(["stop", "kill"])("leaves no timer or watcher after a %s", async (ending) => {
  const { ada, id, checkout, mount } = await setupFiles();
  const open = new Set();
  const hook = createHook({
    init(asyncId, type) {
      if (type === "FSEVENTWRAP" || (type === "Timeout" && new Error().stack.includes("/src/")))
        open.add(asyncId);
    },
    destroy: (asyncId) => open.delete(asyncId),
  }).enable();
  onTestFinished(() => hook.disable());

  const commands = [await mount(), await ada.watch(id)];
  writeFiles(checkout, { "note.md": "changed" });
  expect(open.size).toBeGreaterThan(4);
  if (ending === "kill") for (const { kill } of ada.running()) kill();
  await Promise.all(commands.map((command) => stop(command)));
  await expect.poll(() => open.size).toBe(0);
});
