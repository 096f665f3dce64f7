import { join, resolve } from "node:path";
import { entryAt, wayDown } from "../disk.ts";

const SCRIPT = /\.(sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|ps1|bat|cmd)$/i;
/**
 * Prefixes such as `$CLAUDE_PROJECT_DIR/` and `$(dirname "$0")/` are tried as each candidate
 * folder.
 */
const VARIABLE_FOLDER = /^(?:\$\{[^}]*\}|\$\w+|%\w+%)?[\\/]/;
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|<>()`])+/g;
const FRAGMENT = /[^\s"';&|<>()`=,:[\]]+/g;
/** A log that a hook writes changes at every turn, and runs nothing. */
const OUTPUT = /(^|\s)\d?>>? ?(?:"[^"$`]*"|[^\s;&|()`])+/g;
const PYTHON_MODULE = /(?<=-m )[\w.]+/g;
/** OpenCode puts the text of a file in the place of `{file:PATH}`. */
const INCLUDED = /(?<=\{file:)[^{}]+/g;
const INSTRUCTION_LIST =
  /(?:"instructions"|"fileName"|"contextFileName"|project_doc_fallback_filenames)\s*[:=]\s*(\[(?:"[^"]*"|[^[\]"]){0,5000}\]|"[^"]*")/g;
const LONGEST_PATH = 1024;

/** What an interpreter adds to a name, as in `node server` or `python -m tools`. */
const ENDINGS = ["", ".js", ".py", "/index.js", "/__main__.py", "/package.json"];
const TASK_FILES = new Map([
  ...["npm", "npx", "pnpm", "yarn", "bun"].map((tool) => [tool, "package.json"] as const),
  ["make", "Makefile"],
  ["just", "justfile"],
  ["uv", "pyproject.toml"],
]);

/** Matches generously: a word that names no file costs only one disk look-up. */
function wordsOf(command: string): string[] {
  const text = command.replace(OUTPUT, "$1");
  const quoted = (text.match(SHELL_WORD) ?? []).map((word) => word.replace(/["']|\\(?= )/g, ""));
  const modules = (text.match(PYTHON_MODULE) ?? []).map((name) => name.replaceAll(".", "/"));
  const others = [INCLUDED, FRAGMENT].flatMap((pattern) => text.match(pattern) ?? []);
  const words = [text, ...quoted, ...modules, ...others];
  return words
    .filter((word) => word.length <= LONGEST_PATH)
    .flatMap((word) => [word, word.replace(VARIABLE_FOLDER, ""), TASK_FILES.get(word) ?? word]);
}

export const isScript = (path: string, text: string) =>
  SCRIPT.test(path) || text.startsWith("#!") || path.endsWith("package.json");

/** The scripts that a text names, and the files that it pulls in with `@`. Other words are mostly not paths. */
export const scriptsNamedIn = (text: string): string[] =>
  (text.match(FRAGMENT) ?? [])
    .map((word) => word.replace(/\.$/, ""))
    .flatMap((word) => (word.startsWith("@") ? word.slice(1) : SCRIPT.test(word) ? word : []));

/** The files and globs that settings list as more instructions, in JSON, JSONC or TOML. */
export const instructionsListedIn = (settings: string): string[] =>
  Array.from(settings.matchAll(INSTRUCTION_LIST), ([, list = ""]) =>
    Array.from(
      list.matchAll(/"([^"]+)"|'([^']+)'/g),
      ([, double, single]) => double ?? single ?? "",
    ),
  ).flat();

/** The files that commands name, if they start in any of `starts`, in the first root or in a copy of it. */
export async function* namedFiles(
  roots: readonly [string, ...string[]],
  starts: string[],
  commands: string[],
  spend: () => void,
) {
  const [directory] = roots;
  const entriesAt = (path: string) => Promise.all(roots.map((root) => entryAt(join(root, path))));
  // A command may `cd` to any folder that it names.
  const folders = new Set([directory, ...starts]);
  const words = new Set(commands.flatMap(wordsOf));

  for (const folder of folders) {
    for (const word of words) {
      spend();
      const named = wayDown(directory, resolve(folder, word));
      if (named === undefined) continue;
      const paths = ENDINGS.map((ending) => (named + ending).replace(/^\//, ""));
      const found = await Promise.all(paths.map(entriesAt));
      if (found[0]?.some((entry) => entry?.isDirectory())) folders.add(join(directory, named));
      yield* paths.filter((_, index) => found[index]?.some((entry) => entry?.isFile()));
    }
  }
}
