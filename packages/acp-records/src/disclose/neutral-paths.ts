import { homedir } from "node:os";

/** Delta wants absolute paths in diffs. This stands for the shared folder, wherever that really is. */
export const NEUTRAL_ROOT = "/workspace";

// JSON parsers limit nesting, and the cleaner cuts what is deeper than this.
const maxDepth = 32;

const escaped = (text: string) => text.replaceAll(/[$()*+.?[\]^{|}]/g, "\\$&");

/** Matches a folder's path with either slash, and not the start of a longer name. */
function patternOf(folder: string): RegExp[] {
  const names = folder.split(/[\\/]+/).filter(Boolean);
  if (names.length === 0) return [];
  const slash = String.raw`[\\/]{1,2}`;
  const start = /^[\\/]/.test(folder) ? slash : "";
  const path = start + names.map(escaped).join(slash);
  return [new RegExp(String.raw`(?<![\w.~-])${path}(?:(${slash})|(?![\w-]|\.\w))`, "gi")];
}

/** Rewrites paths inside `folders` as relative ones, and those in the home folder as `~/…`. */
export function neutralizer(folders: readonly string[]): (text: string) => string {
  const longestFirst = [...new Set(folders)].sort((a, b) => b.length - a.length);
  const inside = longestFirst.flatMap(patternOf);
  // A transcript may come from another account than this one.
  const homes = folders.flatMap(
    (folder) => /^.*?[\\/](?:home|Users)[\\/][^\\/]+/.exec(folder) ?? [],
  );
  const atHome = [...new Set([...homes, homedir()])].flatMap(patternOf);
  return (text) => {
    for (const pattern of inside) text = text.replace(pattern, (_, slash) => (slash ? "./" : "."));
    for (const pattern of atHome) text = text.replace(pattern, "~$1");
    return text;
  };
}

/** A copy of a tool's input with each text rewritten. What repeats or is too deep is left to the cleaner. */
export function rewriteTexts(input: unknown, rewrite: (text: string) => string): unknown {
  const copies = new Map<object, unknown>();
  function copy(value: unknown, depth: number): unknown {
    if (typeof value === "string") return rewrite(value);
    if (typeof value !== "object" || value === null || value instanceof Date) return value;
    if (depth > maxDepth || copies.has(value)) return copies.get(value) ?? value;
    const fields: object = Array.isArray(value) ? [] : {};
    copies.set(value, fields);
    for (const [name, inner] of Object.entries(value)) {
      const field = { value: copy(inner, depth + 1), enumerable: true, configurable: true };
      Object.defineProperty(fields, rewrite(name), field);
    }
    return fields;
  }
  return copy(input, 0);
}
