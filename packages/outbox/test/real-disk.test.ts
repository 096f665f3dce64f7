import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryDirectory } from "./support/setup.ts";

it("outlasts a disk that is really full, or really read-only", async ({ skip }) => {
  const folder = await temporaryDirectory();
  const mount = 'mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@"';
  const onSmallDisk = (...command) =>
    spawnSync("unshare", ["--map-root-user", "--mount", "sh", "-c", mount, folder, ...command], {
      encoding: "utf8",
      timeout: 60_000,
    });
  skip(onSmallDisk("true").status !== 0, "This system does not let a test mount a tmpfs.");

  const script = join(import.meta.dirname, "support", "on-small-disk.ts");
  const { stdout, stderr } = onSmallDisk(process.execPath, script, folder);
  expect(stderr).toBe("");
  const sent = ["1: 1 a", "2: 50000 b", "3: 1 c"];
  const outlasted = { kind: "paused", resumes: true, sent, nextSequence: 4, unsent: 0 };
  expect(JSON.parse(stdout)).toEqual({
    readOnlyFile: { ...outlasted, code: "EROFS" },
    fullFile: { ...outlasted, code: "ENOSPC" },
    fullSqlite: { ...outlasted, code: "ENOSPC" },
  });
});
