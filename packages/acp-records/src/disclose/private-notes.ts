export const isNote = (path: string): boolean => /\.(?:md|markdown|mdx)$/i.test(path);

/** Tells whether a note is marked as private, by `private` or by one of the host's properties. */
export function privateMarks(hostProperties: readonly string[] = []) {
  const names = ["private", ...hostProperties].map((name) => name.replaceAll(/\W/g, "."));
  // No YAML parser: a note whose front matter has a typo elsewhere is no less private.
  const mark = String.raw`["']?(?:${names.join("|")})["']?[ \t]{0,40}:[\s"'[-]{0,80}(?:true|yes|on)\b`;
  const inFrontMatter = new RegExp(String.raw`(?:^|[{,])[ \t]{0,40}${mark}`, "im");
  const onAnyLine = new RegExp(String.raw`^[\d \t→|:+-]{0,40}${mark}`, "im");
  return {
    /** Judges a note by its start. Undefined if its front matter goes on past that. */
    inNote(start: string, isWhole: boolean): boolean | undefined {
      const opening = /^\s*---[ \t]*(?=[\r\n])/.exec(start)?.[0];
      if (opening === undefined) return false;
      const rest = start.slice(opening.length);
      const end = rest.search(/^---[ \t]*$/m);
      if (inFrontMatter.test(end === -1 ? rest : rest.slice(0, end))) return true;
      return end === -1 && !isWhole ? undefined : false;
    },
    /** For a piece of a note, which may be its front matter, behind line numbers or a diff's signs. */
    inExcerpt: (text: string): boolean => onAnyLine.test(text),
  };
}

/** Whether a note's front matter sets `private`, or one of the host's properties, to true. */
export const isMarkedPrivate = (note: string, hostProperties?: readonly string[]): boolean =>
  privateMarks(hostProperties).inNote(note, true) === true;
