import { run } from "./cli/run.ts";
import { runAsProcess } from "./process/real.ts";

await runAsProcess(run);
