import obsidianmd from "eslint-plugin-obsidianmd";
import { defineConfig } from "eslint/config";
import root from "../../eslint.config.js";

// Obsidian's preset brings its own typescript-eslint, on an older TypeScript. ESLint allows one
// plugin of a name, so that copy is left out, and the root's settings come last for their parser.
const obsidian = obsidianmd.configs.recommended.map(({ plugins = {}, ...config }) => ({
  ...config,
  plugins: Object.fromEntries(
    Object.entries(plugins).filter(([name]) => name !== "@typescript-eslint"),
  ),
}));

export default defineConfig(
  {
    files: ["src/**/*.ts"],
    extends: [obsidian],
    rules: {
      "obsidianmd/ui/sentence-case": [
        "error",
        { brands: ["BojuBot", "Delta Bridge", "Delta", "Git", "Obsidian"], acronyms: ["CLI"] },
      ],
    },
  },
  root,
);
