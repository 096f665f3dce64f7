// Names the repository in each published package. npm accepts provenance only from the repository
// that the package names, so the release workflow passes its own URL.
// Usage: node scripts/set-repository.js URL
import { writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { published, root } from "./published.js";

const [url] = process.argv.slice(2);
if (!URL.canParse(url)) {
  console.error("Usage: node scripts/set-repository.js URL");
  process.exit(2);
}

for (const { directory, manifest } of published) {
  const repository = {
    type: "git",
    url: `git+${url}.git`,
    directory: relative(root, directory).replaceAll(sep, "/"),
  };
  const text = JSON.stringify({ ...manifest, repository }, null, 2);
  writeFileSync(join(directory, "package.json"), `${text}\n`);
}
