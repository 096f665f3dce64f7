import { execa } from "execa";

/** Runs Git in a folder, and resolves to what it printed. */
export async function git(directory: string, args: string[], env: Record<string, string> = {}) {
  // Variables that a Git hook or a shell left behind must not point it at another repository.
  const clean = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  const { stdout } = await execa("git", args, {
    cwd: directory,
    env: { ...clean, ...env },
    stdin: "ignore",
  });
  return stdout;
}

/** For the output of `-z`. */
export const nulSeparated = (output: string) => output.split("\0").filter(Boolean);
