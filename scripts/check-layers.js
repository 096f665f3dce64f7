// Checks that each workspace depends on and imports only what its layer allows.
// Usage: node scripts/check-layers.js [repository root]
import { globSync, readFileSync } from "node:fs";
import { basename, join, posix, sep } from "node:path";
import ts from "typescript";

const SCOPE = "@delta-bridge/";

/** What each package may use of ours. The emulator uses nothing, so mistakes cannot cancel out. */
const PACKAGES = {
  "acp-records": [],
  outbox: [],
  "folder-mirror": [],
  "delta-cli": ["acp-records"],
  session: ["acp-records", "outbox", "folder-mirror", "delta-cli"],
  "bojubot-adapter": ["acp-records"],
  "acp-adapter": ["acp-records"],
  "delta-emulator": [],
};
const EVERY_PACKAGE = Object.keys(PACKAGES);

const LAYERS = {
  ...Object.fromEntries(EVERY_PACKAGE.map((name) => [`packages/${name}`, PACKAGES[name]])),
  "apps/obsidian-plugin": EVERY_PACKAGE,
  "apps/cli": EVERY_PACKAGE,
  "apps/scenarios": [...EVERY_PACKAGE, "obsidian-plugin", "cli", "fixtures"],
  fixtures: [],
};
const FOR_TESTS = ["fixtures", "delta-emulator"];

/** The fixtures type their stand-in for Obsidian with Obsidian's own declarations. */
const OBSIDIAN_USERS = ["apps/obsidian-plugin", "fixtures"];

const SESSION_FOLDER = /^packages\/session\/src\/[^/]+\//;
const SESSION_FACADE =
  /^(@delta-bridge\/session|packages\/session\/src\/(session|open|device-threads|index)\.[jt]s)$/;

const root = process.argv[2] ?? join(import.meta.dirname, "..");
const read = (file) => readFileSync(join(root, file), "utf8");
const isGenerated = (path) => ["node_modules", "dist"].includes(basename(path));
const find = (pattern) =>
  globSync(pattern, { cwd: root, exclude: isGenerated })
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

/** Why `workspace` may not use the package that `specifier` names, if it may not. */
function packageFault(workspace, specifier, { forTests }) {
  if (/^obsidian($|\/)/.test(specifier) && !OBSIDIAN_USERS.includes(workspace)) {
    return "only the plugin may use obsidian";
  }
  if (!specifier.startsWith(SCOPE)) return undefined;
  const [name] = specifier.slice(SCOPE.length).split("/");
  const allowed = [...LAYERS[workspace], ...(forTests ? FOR_TESTS : [])];
  if (name === basename(workspace) || allowed.includes(name)) return undefined;
  return `${workspace} may use ${LAYERS[workspace].join(", ") || "none of our packages"}`;
}

function importFault(workspace, file, specifier) {
  const relative = specifier.startsWith(".");
  const target = relative ? posix.join(posix.dirname(file), specifier) : specifier;
  if (SESSION_FOLDER.test(file) && SESSION_FACADE.test(target)) {
    return "the session's folders may not know its facade";
  }
  if (!relative) {
    return packageFault(workspace, specifier, { forTests: !file.startsWith(`${workspace}/src/`) });
  }
  const extendsRootConfig = /\.config\.[jt]s$/.test(file) && posix.dirname(target) === ".";
  const buildsWithRootScript =
    file.startsWith(`${workspace}/bundle/`) && posix.dirname(target) === "scripts";
  if (target.startsWith(`${workspace}/`) || extendsRootConfig || buildsWithRootScript)
    return undefined;
  return `a relative import may not leave ${workspace}`;
}

function* checkManifest(workspace) {
  const file = `${workspace}/package.json`;
  for (const [field, value] of Object.entries(JSON.parse(read(file)))) {
    if (!/dependencies$/i.test(field)) continue;
    for (const name of Object.keys(value)) {
      const fault = packageFault(workspace, name, { forTests: field === "devDependencies" });
      if (fault) yield `${file}: ${field} has ${name}, but ${fault}`;
    }
  }
}

function* checkImports(workspace) {
  for (const file of find(`${workspace}/**/*.{ts,mts,cts,js,mjs,cjs}`)) {
    const text = read(file);
    for (const { fileName, pos } of ts.preProcessFile(text, true, true).importedFiles) {
      const fault = importFault(workspace, file, fileName);
      const line = text.slice(0, pos).split("\n").length;
      if (fault) yield `${file}:${line}: imports ${fileName}, but ${fault}`;
    }
  }
}

const workspaces = find("{packages/*,apps/*,fixtures}/package.json").map(posix.dirname);
const faults = workspaces.flatMap((workspace) =>
  workspace in LAYERS
    ? [...checkManifest(workspace), ...checkImports(workspace)]
    : [`${workspace}: has no layer; give it one in scripts/check-layers.js`],
);
if (workspaces.length === 0) faults.push(`${root}: holds no workspaces`);

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
} else {
  console.log(`The layers hold in ${workspaces.length} workspaces.`);
}
