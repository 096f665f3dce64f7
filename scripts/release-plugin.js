// Attaches the built plugin to a GitHub release. Obsidian looks for the release whose tag is
// exactly the manifest's version. Needs the GitHub CLI, and that tag pushed.
import { join } from "node:path";
import { execa } from "execa";
import { readJson, root } from "./published.js";

const built = (name) => join(root, "apps/obsidian-plugin/dist", name);
const files = ["main.js", "manifest.json", "styles.css", "THIRD-PARTY-NOTICES.txt"].map(built);
const { version } = readJson(built("manifest.json"));

const { failed: isNew } = await execa({ reject: false })`gh release view ${version}`;
if (isNew) {
  const flags = ["--verify-tag", "--title", version, "--generate-notes"];
  await execa({ stdio: "inherit" })`gh release create ${version} ${files} ${flags}`;
} else {
  console.log(`The plugin's release ${version} already exists, and is left as it is.`);
}
