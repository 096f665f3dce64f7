import obsidianmd from "eslint-plugin-obsidianmd";
import { defineConfig } from "eslint/config";
import root from "../../eslint.config.js";

export default defineConfig(
  {
    files: ["src/**/*.ts"],
    extends: [obsidianmd.configs.recommended],
    rules: {
      "obsidianmd/ui/sentence-case": [
        "error",
        { brands: ["BojuBot", "Delta Bridge", "Delta", "Git", "Obsidian"], acronyms: ["CLI"] },
      ],
    },
  },
  root,
);
