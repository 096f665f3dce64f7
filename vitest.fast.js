// `npm run test:fast` runs each test file that needs no disk, child process or stand-in.
// A file's imports decide, so there is no list of tests to keep, and nothing has to be built first.
import { globSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import ts from "typescript";
import base from "./vitest.base.js";

/** Importing one of these makes a test slow. */
const SLOW = /^(node:child_process|node:fs|execa|@delta-bridge\/(delta-emulator|fixtures))/;

/** Whether this file, or a helper of the tests that it imports, imports something slow. */
function isSlow(file, seen = new Set()) {
  if (seen.has(file) || !file.split(sep).includes("test")) return false;
  seen.add(file);
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
  return importedFiles.some(({ fileName }) =>
    fileName.startsWith(".") ? isSlow(join(dirname(file), fileName), seen) : SLOW.test(fileName),
  );
}

// The scenarios are left out: each of them runs the whole product.
const include = globSync("{apps,packages}/*/test/**/*.test.ts", { exclude: ["apps/scenarios"] })
  .filter((file) => !isSlow(file))
  .map((file) => file.replaceAll(sep, "/"));

export default { ...base, test: { ...base.test, include } };
