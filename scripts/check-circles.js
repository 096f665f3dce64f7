// Checks that no source file imports itself by way of others. Types count too.
// The fixtures are left out: they copy the shape of Obsidian and BojuBot, whose classes know each other.
// Usage: node scripts/check-circles.js [repository root]
import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import ts from "typescript";

const root = process.argv[2] ?? join(import.meta.dirname, "..");
const files = globSync("{packages,apps}/*/src/**/*.ts", { cwd: root })
  .map((path) => path.replaceAll(sep, "/"))
  .sort();

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(join(root, file), "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName));

const unvisited = new Set(files);
const circles = new Set();

function visit(file, trail) {
  if (trail.includes(file)) circles.add([...trail.slice(trail.indexOf(file)), file].join(" → "));
  if (!unvisited.delete(file)) return;
  for (const next of importsOf(file)) visit(next, [...trail, file]);
}
for (const file of files) visit(file, []);

if (circles.size > 0 || files.length === 0) {
  console.error([...circles].join("\n") || `${root}: holds no source files`);
  process.exitCode = 1;
} else {
  console.log(`No import circles in ${files.length} files.`);
}
