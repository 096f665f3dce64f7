// Packs every published package, as already built, into dist/.
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { exec } from "tinyexec";
import { published, root } from "./published.js";

const destination = join(root, "dist");

/** Resolves to the packages, each with the path of its `tarball`. */
export async function packAll() {
  await rm(destination, { recursive: true, force: true });
  const packed = [];
  for (const workspace of published) {
    const tarball = join(destination, `${basename(workspace.directory)}.tgz`);
    // `prepack` would rewrite the build under whatever else is reading it.
    await exec("pnpm", ["pack", "--config.ignore-scripts=true", "--out", tarball], {
      throwOnError: true,
      nodeOptions: { cwd: workspace.directory },
    });
    packed.push({ ...workspace, tarball });
  }
  return packed;
}

if (import.meta.main) for (const { tarball } of await packAll()) console.log(tarball);
