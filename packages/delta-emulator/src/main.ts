import { run } from "./cli/run.ts";

// A reader that has left is no crash. Long commands notice it and wind down.
process.stdout.on("error", () => undefined);

await run(process.argv.slice(2));
