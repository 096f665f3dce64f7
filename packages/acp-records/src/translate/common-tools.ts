// Many agents call their tools `readFile`, `edit` or `bash`. Such a name alone proves nothing: the
// tool may read from a server, or take a second file. So its input must have the usual shape too.

interface Shape {
  /** The tool of Claude Code that does the same. */
  like: string;
  /** Matched in lower case and without `_` and `-`, as `may` is. */
  names: RegExp;
  /** The input has exactly one of these, as a text. */
  needs: string[];
  /** All else that the input may have. */
  may: RegExp;
}

const path = ["path", "file_path", "filePath"];
const shapes: Shape[] = [
  {
    like: "Read",
    names: /^(?:read|(?:read|view)(?:text)?file)$/,
    needs: path,
    may: /^(?:offset|limit|(?:start|end)line|encoding)$/,
  },
  {
    like: "Write",
    names: /^(?:write|(?:write|create)(?:text)?file)$/,
    needs: path,
    may: /^(?:content|encoding)$/,
  },
  {
    like: "Edit",
    names: /^(?:edit(?:file)?|strreplace)$/,
    needs: path,
    may: /^(?:(?:old|new)(?:string|str|text)|replaceall)$/,
  },
  { like: "LS", names: /^(?:ls|list(?:dir|directory|files))$/, needs: path, may: /^recursive$/ },
  { like: "Glob", names: /^(?:glob|findfiles)$/, needs: ["pattern"], may: /^(?:path|limit)$/ },
  {
    like: "Grep",
    names: /^(?:grep|ripgrep|searchfiles)$/,
    needs: ["pattern", "query"],
    may: /^(?:path|filepath|glob|include|ignorecase|limit)$/,
  },
  {
    like: "Bash",
    names: /^(?:bash|shell|(?:run|exec|execute)(?:shell)?command)$/,
    needs: ["command", "cmd"],
    may: /^(?:description|timeout(?:ms)?|cwd|workdir)$/,
  },
];

const plain = (name: string) => name.toLowerCase().replaceAll(/[_-]/g, "");
const isScalar = (value: unknown) => typeof value !== "object" || value === null;

/** The name of the known tool that a call is like, if both its name and its input say so. */
export function likenessOf(name: string, input: Record<string, unknown>): string | undefined {
  const shape = shapes.find(({ names }) => names.test(plain(name)));
  if (!shape) return undefined;
  const fields = Object.keys(input).filter((field) => input[field] !== undefined);
  const [main = "", ...others] = fields.filter((field) => !shape.may.test(plain(field)));
  const isUsual = shape.needs.includes(main) && others.length === 0;
  return isUsual && typeof input[main] === "string" && Object.values(input).every(isScalar)
    ? shape.like
    : undefined;
}
