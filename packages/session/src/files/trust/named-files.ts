import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { statOf } from "./disk.ts";

const SCRIPT = /\.(sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|ps1|bat|cmd)$/i;
/** `$CLAUDE_PROJECT_DIR/`, `$(dirname "$0")/` and the like are tried as each folder in play. */
const VARIABLE_FOLDER = /^(?:\$\{[^}]*\}|\$\w+|%\w+%)?[\\/]/;
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|<>()`])+/g;
const FRAGMENT = /[^\s"';&|<>()`=,:[\]]+/g;
/** A log that a hook writes changes at every turn, and runs nothing. */
const OUTPUT = /(^|\s)\d?>>? ?(?:"[^"$`]*"|[^\s;&|()`])+/g;
const PYTHON_MODULE = /(?<=-m )[\w.]+/g;
const LONGEST_PATH = 1024;

/** What an interpreter adds to a name, as in `node server` or `python -m tools`. */
const ENDINGS = ["", ".js", ".py", "/index.js", "/__main__.py", "/package.json"];
const TASK_FILES = new Map([
  ...["npm", "npx", "pnpm", "yarn", "bun"].map((tool) => [tool, "package.json"] as const),
  ["make", "Makefile"],
  ["just", "justfile"],
  ["uv", "pyproject.toml"],
]);

/** Errs towards too many: a word that names no file costs one look at the disk. */
function wordsOf(command: string): string[] {
  const text = command.replace(OUTPUT, "$1");
  const quoted = (text.match(SHELL_WORD) ?? []).map((word) => word.replace(/["']|\\(?= )/g, ""));
  const modules = (text.match(PYTHON_MODULE) ?? []).map((name) => name.replaceAll(".", "/"));
  const words = [text, ...quoted, ...modules, ...(text.match(FRAGMENT) ?? [])];
  return words
    .filter((word) => word.length <= LONGEST_PATH)
    .flatMap((word) => [word, word.replace(VARIABLE_FOLDER, ""), TASK_FILES.get(word) ?? word]);
}

/** The scripts that a script names in its turn. Other words there are mostly not paths. */
export const scriptsNamedIn = (path: string, text: string): string[] =>
  SCRIPT.test(path) || text.startsWith("#!") || path.endsWith("package.json")
    ? (text.match(FRAGMENT) ?? []).filter((word) => SCRIPT.test(word))
    : [];

/** The files within `directory` that the commands of the file at `source` name. */
export async function* namedFiles(
  directory: string,
  source: string,
  commands: string[],
  spend: () => void,
) {
  const within = (path: string) => {
    const inner = relative(directory, path);
    const isOutside = inner.split(sep)[0] === ".." || isAbsolute(inner);
    return isOutside ? undefined : inner.replaceAll(sep, "/");
  };
  // A command may `cd` to any folder that it names.
  const folders = new Set([directory, dirname(join(directory, source))]);
  const words = new Set(commands.flatMap(wordsOf));

  for (const folder of folders) {
    for (const word of words) {
      spend();
      const named = resolve(folder, word);
      if (within(named) === undefined) continue;
      const found = await Promise.all(ENDINGS.map((ending) => statOf(named + ending)));
      if (found[0]?.isDirectory()) folders.add(named);
      const files = ENDINGS.filter((_, index) => found[index]?.isFile());
      yield* files.flatMap((ending) => within(named + ending) ?? []);
    }
  }
}
