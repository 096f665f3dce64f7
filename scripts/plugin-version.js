// Checks that the plugin's manifest.json and versions.json follow its package.json, and that the
// copies at the root, which Obsidian's directory reads, are the same. Or makes it so.
// Usage: node scripts/plugin-version.js [--write]
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { readJson, root } from "./published.js";

const { write } = parseArgs({ options: { write: { type: "boolean" } } }).values;
const plugin = join(root, "apps/obsidian-plugin");

const { version } = readJson(join(plugin, "package.json"));
if (!/^\d+\.\d+\.\d+$/.test(version)) {
  console.error(`Obsidian takes only x.y.z versions, but the plugin's is ${version}.`);
  process.exit(1);
}

const manifest = { ...readJson(join(plugin, "manifest.json")), version };
const versions = { ...readJson(join(plugin, "versions.json")), [version]: manifest.minAppVersion };

for (const folder of [plugin, root]) {
  for (const [name, content] of Object.entries({ manifest, versions })) {
    const path = join(folder, `${name}.json`);
    if (write) {
      writeFileSync(path, `${JSON.stringify(content, null, 2)}\n`);
    } else if (!isDeepStrictEqual(readJson(path), content)) {
      console.error(`${relative(root, path)} is out of step. Run \`npm run manifests\`.`);
      process.exitCode = 1;
    }
  }
}
if (!process.exitCode) console.log(`The plugin's manifests agree on ${version}.`);
