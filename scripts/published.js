// The workspaces that go to npm. They are discovered, so that a new one cannot miss a check.
import { globSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";

export const root = join(import.meta.dirname, "..");

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** What a user can import: the package itself and each of its subpaths. */
const entriesOf = ({ name, exports = {} }) =>
  Object.entries(exports).map(([subpath, { types }]) => ({
    specifier: posix.join(name, subpath),
    types,
  }));

export const published = globSync("{packages,apps}/*/package.json", { cwd: root })
  .sort()
  .map((path) => ({ directory: join(root, dirname(path)), manifest: readJson(join(root, path)) }))
  .filter(({ manifest }) => !manifest.private)
  .map((workspace) => ({ ...workspace, entries: entriesOf(workspace.manifest) }));
