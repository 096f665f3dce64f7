// What the release build and the development build have in common.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** A path in the plugin's workspace. */
export const inPlugin = (...parts) => join(import.meta.dirname, "..", ...parts);

/** Without this, every execa call throws in Obsidian: see the file that it substitutes. */
const execaInRenderer = {
  name: "execa-in-renderer",
  resolveId: {
    filter: { id: /^node:events$/ },
    handler: (_id, importer) =>
      /[\\/]node_modules[\\/]execa[\\/]/.test(importer) ? inPlugin("bundle/execa-events.js") : null,
  },
};

/** Rolldown's options for one entry in `src`. Sibling packages are bundled from their source. */
export const input = (entry, ...plugins) => ({
  input: inPlugin("src", entry),
  platform: "node",
  external: ["obsidian", "electron"],
  resolve: { conditionNames: ["@delta-bridge/source", "import", "node", "default"] },
  transform: { target: "es2023" },
  plugins: [execaInRenderer, ...plugins],
});

/** Obsidian loads one CommonJS script. */
export const output = { format: "cjs", exports: "named", strict: true, codeSplitting: false };

/** Writes the two files that Obsidian installs beside `main.js`. */
export async function writeManifestAndStyles(folder) {
  const names = (await readdir(inPlugin("styles"))).filter((name) => /^[^.].*\.css$/.test(name));
  const sheets = names.sort().map((name) => readFile(inPlugin("styles", name), "utf8"));
  await writeFile(join(folder, "styles.css"), (await Promise.all(sheets)).join("\n"));
  await copyFile(inPlugin("manifest.json"), join(folder, "manifest.json"));
}
