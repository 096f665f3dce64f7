/** To BojuBot, `**` crosses folders inside a name too. In a private path it has to stand alone. */
function spellingsOf(name: string): string[] {
  const parts = name.split(/\*{2,}/);
  if (name === "**" || parts.length === 1) return [name];
  return parts
    .slice(1)
    .reduce(
      (starts, part) => starts.flatMap((start) => [`${start}*${part}`, `${start}*/**/*${part}`]),
      parts.slice(0, 1),
    );
}

function globsOf(line: string): string[] {
  const names = line.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
  if (line.startsWith("#") || names.length === 0 || names.includes("..")) return [];
  return names
    .map(spellingsOf)
    .reduce(
      (folders, spellings) => folders.flatMap((at) => spellings.map((name) => `${at}/${name}`)),
      [names.length === 1 ? "**" : "."],
    );
}

/**
 * BojuBot's `vaultExclusions` as globs from the top of the vault. The setting has a file, folder or
 * glob on each line, and `#` starts a comment. A name without a folder holds at any depth.
 */
export const exclusionGlobs = (setting: string | string[]): string[] =>
  [setting]
    .flat()
    .flatMap((text) => text.split("\n"))
    .flatMap((line) => globsOf(line.trim()));
