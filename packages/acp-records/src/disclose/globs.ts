/** Whether a glob's segments match a path's, or those of a folder above it. */
export function coversPath(glob: string[], path: string[]): boolean {
  // Nearly every path differs from the glob before its first wildcard.
  const differing = glob.find((name, index) => name !== path[index] || name === "**");
  if (differing === undefined) return true;
  if (!differing.includes("*") && !differing.includes("?")) return false;
  return matches([...glob, "**"], path, "**", coversName);
}

function coversName(glob: string, name: string): boolean {
  if (!/[*?]/.test(glob)) return glob === name;
  return matches(Array.from(glob), Array.from(name), "*", (a, b) => a === "?" || a === b);
}

/** Goes back only to the latest star, so that no path can make it slow, as it could a RegExp. */
function matches(
  pattern: string[],
  items: string[],
  star: string,
  fits: (part: string, item: string) => boolean,
): boolean {
  let retry: { part: number; item: number } | undefined;
  let [part, item] = [0, 0];
  while (item < items.length) {
    const wanted = pattern[part];
    if (wanted === star) retry = { part: ++part, item };
    else if (wanted !== undefined && fits(wanted, items[item] ?? ""))
      [part, item] = [part + 1, item + 1];
    else if (retry) [part, item] = [retry.part, ++retry.item];
    else return false;
  }
  return pattern.slice(part).every((rest) => rest === star);
}

/** `a.{md,txt}` also stands for `a.md` and `a.txt`, and `[0-9]` for any one character. */
export function spellings(glob: string): string[] {
  const [whole, choices] = /\{([^{}]*,[^{}]*)\}/.exec(glob) ?? [];
  if (whole === undefined || choices === undefined) {
    return [...new Set([glob, glob.replaceAll(/\[[^\]/]+\]/g, "?")])];
  }
  return [glob, ...choices.split(",").flatMap((one) => spellings(glob.replace(whole, () => one)))];
}
