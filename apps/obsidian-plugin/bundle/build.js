// Builds the plugin's release into `dist`. It must stay under 1 MB, so it uses Rolldown, which drops
// the unused parts of zod where esbuild keeps them, and then minifies a second time with SWC.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { minify } from "@swc/core";
import { build } from "rolldown";
import { librariesOf, noticeFor } from "../../../scripts/licence-notices.js";
import { inPlugin, input, output, writeManifestAndStyles } from "./common.js";

const NOTICES = "THIRD-PARTY-NOTICES.txt";
const BANNER = `/*! Delta Bridge, MIT licence. Bundled libraries: see ${NOTICES} in its release. */`;

async function bundle(options) {
  const minified = { ...output, minify: true, comments: false };
  return (await build({ ...options, output: minified, write: false })).output[0];
}

// `main.ts` checks the installer before it imports `start.ts`. Bundled in one pass, each of the
// hundreds of modules behind that import would get a lazy wrapper, about 36 KB in all. So `start.ts`
// is bundled first, and becomes a single lazy module.
const start = await bundle(input("start.ts"));
const main = await bundle(
  input("main.ts", {
    name: "bundled-start",
    resolveId: (id) => (id === "./start.ts" ? "\0start.cjs" : null),
    load: (id) => (id === "\0start.cjs" ? start.code : null),
  }),
);
const { code } = await minify(main.code, { ecma: 2022, toplevel: true });
const bundled = start.moduleIds.filter((id) => start.modules[id].renderedLength > 0);

await rm(inPlugin("dist"), { recursive: true, force: true });
await mkdir(inPlugin("dist"));
await writeFile(inPlugin("dist/main.js"), `${BANNER}\n${code}\n`);
await writeFile(inPlugin("dist", NOTICES), noticeFor(librariesOf(bundled)));
await writeManifestAndStyles(inPlugin("dist"));
