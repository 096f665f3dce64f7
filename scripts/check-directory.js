// Scans the whole repository as Obsidian's directory does, where an error blocks installation.
// The settings are the scanner's, from docs/configuration.md of eslint-plugin-obsidianmd. The
// scanner turns most errors into public warnings; here they stay errors.
// Run it from the repository's root, where the preset looks for manifest.json.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { ESLint } from "eslint";
import obsidianmd from "eslint-plugin-obsidianmd";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** The scanner's fixed list. A name added here would only hide what the scanner still finds. */
const SKIPPED = [
  "{node_modules,dist,build,pkg,test-vault,.pnpm-store,automation,e2e-tests}/**",
  "**/{.obsidian,test,tests,__tests__,mocks,__mocks__,scripts,docs}/**",
  "**/{i18n,i18next,locale,locales,translations,l10n}/**",
  "**/*.{test,tests,spec,specs}.*",
  "**/*.{cjs,mjs,cts,mts}",
  "**/{vite,testUtils}*",
];

const SCANNER_RULES_OFF = [
  "no-undef",
  "import/no-unresolved",
  "obsidianmd/validate-license",
  "obsidianmd/validate-manifest",
  "obsidianmd/commands/no-command-in-command-id",
  "obsidianmd/commands/no-plugin-id-in-command-id",
];

// No rule that needs types can block installation, and loading the types takes over a minute.
// Each workspace's own lint has them loaded already, and runs such rules on its source.
const TYPED_RULES = Object.keys(obsidianmd.ruleConfigs.recommendedTypeChecked);

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: defineConfig(
    globalIgnores(SKIPPED),
    obsidianmd.configs.recommended,
    tseslint.configs.disableTypeChecked,
    { rules: Object.fromEntries([...SCANNER_RULES_OFF, ...TYPED_RULES].map((id) => [id, "off"])) },
    // A comment that disables a typed rule would seem unused.
    { linterOptions: { reportUnusedDisableDirectives: "off" } },
  ),
  ruleFilter: ({ severity }) => severity === 2,
  warnIgnored: false,
});

// The scanner sees a clone, which holds nothing that Git ignores.
const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
const files = execFileSync("git", listing, { encoding: "utf8" }).split("\0").filter(existsSync);

const results = await eslint.lintFiles(files);
const errors = ESLint.getErrorResults(results);
if (errors.length > 0) {
  console.error(await (await eslint.loadFormatter()).format(errors));
  process.exitCode = 1;
} else {
  console.log(`Obsidian's lint preset finds no error in ${results.length} files.`);
}
