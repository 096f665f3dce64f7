/** As in `Plan.md~`, `Plan.md.~2~`, `Plan.md.bak` and `Plan.md.tmp.4120.1798561978`. */
const COPY_ENDING =
  /(?<=[^/])(?:(?:\.~\d+)?~|___jb_[a-z]+___|\.(?:bak|backup|old|orig|save|te?mp|crswap)(?:[.-][\da-f]+){0,5})$/i;
const AUTO_SAVE = /(^|\/)#([^/]+)#$/;

/** The original of an editor's backup or temporary file. Any other path is returned unchanged. */
export const originalOf = (path: string) =>
  path.replace(AUTO_SAVE, "$1$2").replace(COPY_ENDING, "");
