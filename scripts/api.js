// Compares the built types of each entry point with its report in api/, or rewrites the reports.
// Usage: node scripts/api.js [--write]
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { published, root } from "./published.js";

const { write } = parseArgs({ options: { write: { type: "boolean" } } }).values;
const reports = join(root, "api");

const entries = published.flatMap(({ directory, entries }) =>
  entries.map(({ specifier, types }) => ({ directory, specifier, types: join(directory, types) })),
);

const configure = ({ directory, specifier, types }, folder) =>
  ExtractorConfig.prepare({
    packageJsonFullPath: join(directory, "package.json"),
    configObject: {
      projectFolder: directory,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          files: entries.map((entry) => entry.types),
          compilerOptions: { module: "NodeNext", lib: ["ES2024"], types: ["node"], strict: true },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: specifier.split("/").slice(1).join("."),
        reportFolder: folder,
        reportTempFolder: folder,
        // A type that an export mentions is part of the surface, whether or not it is exported.
        includeForgottenExports: true,
      },
    },
  });

function extractInto(folder) {
  const configs = entries.map((entry) => configure(entry, folder));
  const compilerState = CompilerState.create(configs[0]);
  for (const config of configs) {
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => (message.handled = message.logLevel !== "error"),
    });
    if (!succeeded) throw new Error(`Could not read ${config.mainEntryPointFilePath}`);
  }
}

const fresh = mkdtempSync(join(tmpdir(), "delta-bridge-api-"));
try {
  extractInto(fresh);
  if (write) {
    rmSync(reports, { recursive: true, force: true });
    cpSync(fresh, reports, { recursive: true });
  }
  const diff = ["--no-pager", "diff", "--no-index", reports, fresh];
  if (spawnSync("git", diff, { stdio: "inherit" }).status === 0) {
    console.log(`The reports in api/ match ${entries.length} entry points.`);
  } else {
    console.error("The public API has changed. If that is meant, run `npm run api` and commit it.");
    process.exitCode = 1;
  }
} finally {
  rmSync(fresh, { recursive: true });
}
