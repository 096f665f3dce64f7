/** Also the delay before the line first appears, so quick work shows no progress. */
const REDRAW_MS = 250;
const ERASE_LINE = "\r\x1b[K";

const { stderr } = process;
let isDrawn = false;

/** Erases the progress line to make room for other output. It returns at the next redraw. */
export function eraseProgress(): void {
  if (isDrawn) stderr.write(ERASE_LINE);
  isDrawn = false;
}

/**
 * Keeps one line on a terminal up to date while `work` runs. `describe` returns the line, or
 * undefined while there is nothing to show. The line is not sanitized, so it must not contain text
 * from a chat or a thread.
 */
export async function withProgress<Result>(
  describe: () => string | undefined,
  work: Promise<Result>,
): Promise<Result> {
  if (!stderr.isTTY || process.env.TERM === "dumb") return work;
  const began = performance.now();
  const timer = setInterval(() => {
    const text = describe();
    if (text === undefined) return;
    const line = `${text} (${Math.floor((performance.now() - began) / 1000)} s)`;
    // A line that wraps could not be erased.
    stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
    isDrawn = true;
  }, REDRAW_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    eraseProgress();
  }
}
