import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** The file's text after Git has applied the patch to it. */
export function gitApply({ name, oldText, patch }) {
  const cwd = mkdtempSync(join(tmpdir(), "acp-records-"));
  try {
    const path = join(cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    if (oldText !== null) writeFileSync(path, oldText);
    const env = { PATH: process.env.PATH, GIT_CEILING_DIRECTORIES: dirname(cwd) };
    const args = ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn", "--unidiff-zero"];
    execFileSync("git", args, { cwd, env, input: patch });
    return readFileSync(path, "utf8");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
