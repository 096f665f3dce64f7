import { dirname } from "node:path";
import { findProgram, type FoundProgram } from "@delta-bridge/delta-cli";
import { execa } from "execa";
import { refusal } from "../../problems.ts";
import { inertExcerpt } from "../../render/inert.ts";

/** Git understands this name on Windows too. */
export const NOTHING = "/dev/null";

/** No hook or monitor runs, and a teammate's files cannot pose as a repository with settings. */
const SAFE = [
  `core.hooksPath=${NOTHING}`,
  "core.fsmonitor=false",
  "core.safecrlf=false",
  "safe.bareRepository=explicit",
  // Git for Windows otherwise refuses a path of more than 260 characters.
  "core.longpaths=true",
  "gc.auto=0",
  "maintenance.auto=false",
];

/** Inherited variables, as from a Git hook, that would point Git at another repository. */
const LEFT_BEHIND =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|PREFIX|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;

export interface GitOptions {
  input?: string | undefined;
  env?: Record<string, string> | undefined;
  signal?: AbortSignal | undefined;
  /** Exit codes beside 0 that are an answer. */
  alsoFine?: number[];
}

let found: Promise<FoundProgram> | undefined;

async function search(): Promise<FoundProgram> {
  for (const program of await findProgram("git")) {
    // A Mac without its developer tools has a `git` that only fails.
    const { failed } = await start(program, ["--version"], {});
    if (!failed) return program;
  }
  throw refusal(
    "no_git",
    "Sharing files needs Git, which was not found on this computer.",
    "Install Git from https://git-scm.com, or go on without files.",
  );
}

/** Searches once, unless it finds nothing. */
export function findGit(): Promise<FoundProgram> {
  found ??= search();
  found.catch(() => (found = undefined));
  return found;
}

function start({ path, PATH }: FoundProgram, args: string[], { input, env, signal }: GitOptions) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !LEFT_BEHIND.test(name) && name.toUpperCase() !== "PATH",
  );
  return execa(path, args, {
    // Windows looks for programs in the current folder first, so that is never a shared one.
    cwd: dirname(path),
    extendEnv: false,
    env: {
      ...Object.fromEntries(inherited),
      ...{ PATH, NoDefaultCurrentDirectoryInExePath: "1" },
      ...{ GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...env },
    },
    input: input ?? "",
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: 1_000_000_000,
    reject: false,
    ...(signal && { cancelSignal: signal }),
  });
}

/** Runs Git with the user's own settings, and resolves to the bytes that it printed. */
export async function gitBytes(directory: string, args: string[], options: GitOptions = {}) {
  const settings = SAFE.flatMap((setting) => ["-c", setting]);
  const result = await start(await findGit(), ["-C", directory, ...settings, ...args], options);
  options.signal?.throwIfAborted();
  if (!result.failed || options.alsoFine?.includes(result.exitCode ?? -1))
    return Buffer.from(result.stdout);
  const said = Buffer.from(result.stderr).toString().trim();
  const why = said || (result.shortMessage ?? "");
  throw refusal(
    "git_failed",
    `Git failed in ${directory} (${inertExcerpt(why, 300)}).`,
    "Follow Git's advice, then try again.",
  );
}

/** For the user's repositories, which it must only read, and for remotes, which need their credentials. */
export const git = async (directory: string, args: string[], options?: GitOptions) =>
  (await gitBytes(directory, args, options)).toString().replace(/\n$/, "");

/** For our own repositories: none of the user's filters, line endings or templates apply. */
export const plainGit = (directory: string, args: string[], options: GitOptions = {}) =>
  git(directory, args, {
    ...options,
    env: { GIT_CONFIG_GLOBAL: NOTHING, GIT_CONFIG_NOSYSTEM: "1", ...options.env },
  });

/** For the output of `-z`. */
export const nulSeparated = (output: string) => output.split("\0").filter(Boolean);

export const nulEnded = (paths: readonly string[]) => paths.map((path) => `${path}\0`).join("");
