import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { installPlugin } from "./install.ts";
import { output } from "./output.ts";

async function main() {
  const { values } = parseArgs({
    options: { vault: { type: "string" }, "config-dir": { type: "string", default: ".obsidian" } },
  });
  if (values.vault === undefined) {
    const { walkThrough } = await import("./walk-through.ts");
    return walkThrough();
  }
  // npm runs scripts from the project's root, whichever folder the user is in.
  const vault = resolve(process.env.INIT_CWD ?? ".", values.vault);
  output.log(`Installed Delta Bridge in ${await installPlugin(vault, values["config-dir"])}`);
  output.log("In Obsidian, open Settings → Community plugins, reload the list, and turn it on.");
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
