import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { onTestFinished } from "vitest";

/** Grace's checkout of a thread, which Delta syncs as it is, with no gate of ours. */
export async function graceMounts(world, link) {
  const delta = createDeltaCli(world.emulator.computer("grace"));
  const mount = await delta.mountThread(link, { owner: "grace" });
  onTestFinished(() => mount.stop());
  const [{ directory }] = mount.ready.worktrees;
  return {
    async write(path, content) {
      await mkdir(dirname(join(directory, path)), { recursive: true });
      await writeFile(join(directory, path), content);
    },
    remove: (path) => rm(join(directory, path), { recursive: true }),
  };
}
