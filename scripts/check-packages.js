// Checks each tarball as npm would receive it: its manifest, its files and its types.
import { exec } from "tinyexec";
import { packAll } from "./pack.js";

const FIELDS = ["description", "keywords", "license", "engines", "files"];
const FILES = ["LICENSE", "README.md"];

async function* complaintOf(tool, ...args) {
  const { exitCode, stdout, stderr } = await exec(tool, args);
  if (exitCode !== 0) yield `${tool} says:\n${stdout}${stderr}`;
}

async function* check({ manifest, entries, tarball }) {
  for (const field of FIELDS) if (!manifest[field]) yield `package.json has no "${field}"`;
  if (!manifest.scripts?.prepack) yield `package.json has no "prepack" script to build it`;

  const { stdout } = await exec("tar", ["-tzf", tarball], { throwOnError: true });
  const contents = stdout.split(/\r?\n/);
  for (const file of FILES) if (!contents.includes(`package/${file}`)) yield `${file} is missing`;

  yield* complaintOf("publint", "run", tarball, "--strict");
  // A package that is only a command has no types to get wrong.
  if (entries.length > 0) yield* complaintOf("attw", tarball, "--profile", "esm-only");
}

const packed = await packAll();
for (const workspace of packed) {
  for await (const fault of check(workspace)) {
    console.error(`${workspace.manifest.name}: ${fault}`);
    process.exitCode = 1;
  }
}
if (!process.exitCode) console.log(`${packed.length} packages are fit to publish.`);
