import { cp, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";

const built = join(
  dirname(fileURLToPath(import.meta.resolve("@delta-bridge/obsidian-plugin/package.json"))),
  "dist",
);

/** Copies the built plugin into a vault, and resolves to its folder there. Settings are kept. */
export async function installPlugin(vault: string, configFolder: string): Promise<string> {
  const config = join(vault, configFolder);
  if (!(await stat(config).catch(() => undefined))?.isDirectory()) {
    throw new Error(
      `${vault} is not an Obsidian vault: it has no ${configFolder} folder. ` +
        "Open it in Obsidian once, or name its config folder with --config-dir.",
    );
  }
  const manifest: unknown = JSON.parse(await readFile(join(built, "manifest.json"), "utf8"));
  const target = join(config, "plugins", z.object({ id: z.string() }).parse(manifest).id);
  for (const file of ["main.js", "manifest.json", "styles.css"]) {
    await cp(join(built, file), join(target, file));
  }
  return target;
}
