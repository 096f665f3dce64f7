import type { ToolKind } from "../events.ts";

const pathField = /path|file|dir|folder|cwd|glob|include|ur[il]s?$/i;
const commandField = /^(?:command_?(?:line)?|cmd|script|code|args)$/i;
const patchHeader = /^[ \t]{0,40}\*{3} (?:\w+ File|Move to):(.+)/gm;
const listedFile = /^((?:[a-z]:)?[^:\n]{0,512}\.\w{1,12})(?::|\r?$)/gim;
const maxDepth = 32;

const isPathField = (name: string): boolean => pathField.test(name);

export interface Named {
  /** Everything in the input that may be a path. */
  paths: string[];
  /** The files in the headers of an `apply_patch` text. */
  patched: string[];
  hasCommand: boolean;
}

/** Any text may be a path to a tool that is not known, and a note's may lack its extension. */
export function namedBy(input: unknown, kind: ToolKind): Named {
  const paths = new Set<string>();
  const patched: string[] = [];
  let hasCommand = false;
  for (const [field, text] of stringsIn(input, "", new Set(), 0)) {
    for (const [, path = ""] of text.matchAll(patchHeader)) patched.push(path.trim());
    if (commandField.test(field) || (kind === "execute" && field === "")) {
      hasCommand ||= /^(?:command|cmd|$)/i.test(field);
      for (const path of commandPaths(text)) paths.add(path);
    } else if (isPathField(field) || field === "" || kind === "other") {
      const path = text.trim();
      paths.add(path).add(withoutStars(path));
      if (kind === "other") paths.add(`${path}.md`);
    }
  }
  return { paths: [...patched, ...paths], patched, hasCommand };
}

function* stringsIn(
  value: unknown,
  field: string,
  seen: Set<object>,
  depth: number,
): Generator<[string, string]> {
  if (typeof value === "string") yield [field, value];
  if (typeof value !== "object" || value === null || seen.has(value) || depth > maxDepth) return;
  seen.add(value);
  for (const [key, inner] of Object.entries(value)) {
    yield* stringsIn(inner, Array.isArray(value) ? field : key, seen, depth + 1);
  }
}

/** Each word as a shell reads it, and each piece of one, as in `python -c "open('.env')"`. */
export function commandPaths(command: string): string[] {
  const words =
    command.match(/(?:"[^"\n]{0,4096}"|'[^'\n]{0,4096}'|\\.|[^\s;|&<>()`=]){1,4096}/g) ?? [];
  const unquoted = words.map((word) => word.replaceAll(/["']/g, ""));
  const unescaped = unquoted.map((word) => word.replaceAll(/\\(.)/g, "$1"));
  const quoted = [/'[^'\n]+(?=')/g, /"[^"\n]+(?=")/g].flatMap(
    (quotes) => command.match(quotes) ?? [],
  );
  const pieces = command.split(/[\s;|&<>()`="',:@{}]+/);
  const paths = [...unquoted, ...unescaped, ...quoted.map((text) => text.slice(1)), ...pieces];
  const folders = unescaped.filter((_, index) => /^(?:cd|pushd|-C)$/.test(words[index - 1] ?? ""));
  const moved = folders
    .slice(0, 4)
    .flatMap((folder) => unescaped.map((word) => `${folder}/${word}`));
  return [...paths, ...moved].flatMap((path) => [path, withoutStars(path)]);
}

/** The files that the lines of an output start with, as a search or a listing gives them. */
export const pathsListedIn = (output: string): string[] =>
  Array.from(output.matchAll(listedFile), ([, path = ""]) => path);

/** `.env*` and `Journal*` name what they start with. */
const withoutStars = (path: string) => path.replace(/\.?\*{1,2}$/, "");
