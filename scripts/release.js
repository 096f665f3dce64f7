// Publishes what is built: the packages to npm, then the plugin as a GitHub release, which needs
// the GitHub CLI. Whatever is already published is skipped.
import { join } from "node:path";
import { exec } from "tinyexec";
import { readJson, root } from "./published.js";

const run = (command, args, env) =>
  exec(command, args, { throwOnError: true, nodeOptions: { stdio: "inherit", env } });

// Packages go out side by side, so one's `prepack` would rewrite a build as another is packed.
const env = { PNPM_CONFIG_IGNORE_SCRIPTS: "true" };
await run("changeset", ["publish"], env);

const built = (name) => join(root, "apps/obsidian-plugin/dist", name);
const files = ["main.js", "manifest.json", "styles.css", "THIRD-PARTY-NOTICES.txt"].map(built);
const { version } = readJson(built("manifest.json"));

// Obsidian looks for the release whose tag is exactly the manifest's version.
const { exitCode } = await exec("gh", ["release", "view", version]);
if (exitCode !== 0) {
  const flags = ["--verify-tag", "--title", version, "--generate-notes"];
  await run("gh", ["release", "create", version, ...files, ...flags]);
} else {
  console.log(`The plugin's release ${version} already exists, and is left as it is.`);
}
