// Rebuilds the plugin into a vault on each save, with source maps. It writes only the plugin's own
// files, so the vault's settings stay as they are.
// Usage: npm run dev -- --vault DIR [--config-dir .obsidian]
import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { stdout } from "node:process";
import { parseArgs } from "node:util";
import { watch } from "rolldown";
import manifest from "../manifest.json" with { type: "json" };
import { inPlugin, input, output, writeManifestAndStyles } from "./common.js";

/** The plugin's folder in the vault that the command line names. */
function pluginFolder() {
  const { values } = parseArgs({
    options: { vault: { type: "string" }, "config-dir": { type: "string", default: ".obsidian" } },
  });
  if (!values.vault) throw new Error("Name the vault to build into: npm run dev -- --vault DIR");
  // npm runs scripts from the project's root, whichever folder the user is in.
  const config = resolve(process.env.INIT_CWD ?? ".", values.vault, values["config-dir"]);
  if (!statSync(config, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(
      `There is no folder ${config}. Open the vault in Obsidian once, or name its config folder with --config-dir.`,
    );
  }
  return join(config, "plugins", manifest.id);
}

function rebuildInto(folder) {
  const otherFiles = {
    name: "other-files",
    buildStart() {
      this.addWatchFile(inPlugin("styles"));
      this.addWatchFile(inPlugin("manifest.json"));
    },
    async writeBundle() {
      await writeManifestAndStyles(folder);
      // The Hot Reload plugin, if the vault has it, reloads each plugin that has this file.
      await writeFile(join(folder, ".hotreload"), "");
    },
  };
  const watcher = watch({
    ...input("main.ts", otherFiles),
    output: {
      ...output,
      file: join(folder, "main.js"),
      // Obsidian evaluates the script's text, so a map in a file of its own would not be found.
      sourcemap: "inline",
      sourcemapPathTransform: (source, map) =>
        relative(inPlugin("../.."), resolve(dirname(map), source)).replaceAll(sep, "/"),
    },
  });
  watcher.on("event", async (event) => {
    if (event.code === "BUNDLE_END")
      stdout.write(`Built into ${folder} in ${event.duration} ms.\n`);
    if (event.code === "ERROR") console.error(`${event.error.message}\nWaiting for the next save.`);
    await event.result?.close();
  });
}

try {
  rebuildInto(pluginFolder());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
