import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { licenceNotices } from "../../tsup.base.js";
import { behindMain } from "./bundle/behind-main.js";

const NOTICES = "THIRD-PARTY-NOTICES.txt";
const BANNER = `/*! Delta Bridge, MIT licence. Bundled libraries: see ${NOTICES} in its release. */`;

/** Without this, every execa call throws in Obsidian: see the file that it substitutes. */
const execaInRenderer = {
  name: "execa-in-renderer",
  setup(build) {
    build.onResolve({ filter: /^node:events$/ }, ({ importer }) =>
      /[\\/]node_modules[\\/]execa[\\/]/.test(importer)
        ? { path: resolve("bundle/execa-events.js") }
        : undefined,
    );
  },
};

export default {
  entry: { main: "src/start.ts" },
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  platform: "node",
  target: "es2023",
  minify: true,
  clean: true,
  external: ["obsidian", "electron"],
  noExternal: [/^(?!obsidian$|electron$|node:)/],
  removeNodeProtocol: false,
  esbuildPlugins: [
    execaInRenderer,
    licenceNotices({ fileName: NOTICES }),
    behindMain({ banner: BANNER }),
  ],
  esbuildOptions(options) {
    options.charset = "utf8";
    options.conditions = ["@delta-bridge/source"];
  },
  async onSuccess() {
    await copyFile("manifest.json", "dist/manifest.json");
    const sheets = (await readdir("styles"))
      .sort()
      .map((name) => readFile(`styles/${name}`, "utf8"));
    await writeFile("dist/styles.css", (await Promise.all(sheets)).join("\n"));
  },
};
