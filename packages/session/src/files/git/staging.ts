import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { makePrivateDirectory } from "../../device/state-directory.ts";
import { removeStored } from "../../device/stored.ts";
import { explain, refusal, SessionError } from "../../problems.ts";
import { git, NOTHING, nulEnded, plainGit } from "./run.ts";

// The checkout that Delta mounts in place of an owner's folder.

const BRANCH = "main";
const REMOTE_TIMEOUT_MS = 120_000;

/** Saved in the repository, so that they also hold when Delta runs Git there. */
const SETTINGS = `[core]
\tautocrlf = false
\tsafecrlf = false
\tfsmonitor = false
\tsparseCheckout = false
\thooksPath = ${NOTHING}
\texcludesFile = ${NOTHING}
`;
/** This file outranks any `.gitattributes`. */
const ATTRIBUTES = "* -text -eol -filter -ident -working-tree-encoding\n";

/** Contains nothing of the user's and never varies, so that a repeated push changes nothing. */
const AUTHOR = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((who) => [
    [`GIT_${who}_NAME`, "Delta Bridge"],
    [`GIT_${who}_EMAIL`, "delta-bridge@localhost"],
    [`GIT_${who}_DATE`, "2026-01-01T00:00:00Z"],
  ]),
);

async function initialize(checkout: string, url: string, objectFormat = "sha1") {
  await removeStored(checkout);
  await makePrivateDirectory(checkout);
  const how = ["--template=", `--initial-branch=${BRANCH}`, `--object-format=${objectFormat}`];
  await plainGit(checkout, ["init", "--quiet", ...how]);
  await mkdir(join(checkout, ".git", "info"), { recursive: true });
  await writeFile(join(checkout, ".git", "info", "attributes"), ATTRIBUTES);
  await writeFile(join(checkout, ".git", "config"), SETTINGS, { flag: "a" });
  await plainGit(checkout, ["remote", "add", "--", "origin", url]);
}

async function standAt(checkout: string, commit: string) {
  const refs = [`refs/heads/${BRANCH}`, `refs/remotes/origin/${BRANCH}`];
  const input = refs.map((ref) => `update ${ref} ${commit}\n`).join("");
  await plainGit(checkout, ["update-ref", "--stdin"], { input });
}

/** Fetches one pushed commit and its history. A local clone would carry unpushed objects too. */
export async function stageHistory(
  checkout: string,
  { folder, url, commit }: { folder: string; url: string; commit: string },
  signal: AbortSignal,
) {
  await initialize(checkout, url, commit.length === 64 ? "sha256" : "sha1");
  const allowing = ["-c", "protocol.version=2", "-c", "protocol.file.allow=always"];
  const how = ["--quiet", "--no-tags", "--no-recurse-submodules", "--update-shallow"];
  await git(checkout, [...allowing, "fetch", ...how, "--", folder, commit], { signal });
  await standAt(checkout, commit);
  await plainGit(checkout, ["read-tree", "--reset", "-u", commit], { signal });
}

/** Pushes one empty commit, which is unique to the folder, to a remote that has nothing else. */
export async function stageEmpty(
  checkout: string,
  { folderId, url }: { folderId: string; url: string },
  given: AbortSignal,
): Promise<string> {
  await initialize(checkout, url);
  const tree = await plainGit(checkout, ["mktree"]);
  const message = `Shared folder ${folderId}`;
  const commit = await plainGit(checkout, ["commit-tree", "-m", message, tree], { env: AUTHOR });
  const signal = AbortSignal.any([given, AbortSignal.timeout(REMOTE_TIMEOUT_MS)]);
  const remotely = (args: string[]) =>
    git(checkout, args, { signal }).catch((error: unknown) => {
      given.throwIfAborted();
      throw unreachable(url, error);
    });

  const refs = (await remotely(["ls-remote", "origin"])).split("\n").filter(Boolean);
  if (refs.some((line) => !line.startsWith(commit))) {
    throw refusal(
      "remote_not_empty",
      `The repository at ${url} is not empty, and whoever gets this folder would get what it holds.`,
      "Make a new, empty repository, without a README, and give its address.",
    );
  }
  const how = ["--quiet", "--no-verify", "--no-signed", "--no-follow-tags"];
  await remotely(["push", ...how, "origin", `${commit}:refs/heads/${BRANCH}`]);
  await standAt(checkout, commit);
  return commit;
}

const unreachable = (url: string, error: unknown) =>
  new SessionError(
    {
      code: "remote_unreachable",
      cause: `The repository at ${url} could not be used. ${explain(error).cause}`,
      cure: "Check the address, and that `git push` to it works in a terminal without asking for a password.",
    },
    { cause: error },
  );

/** The remote of a folder that was given no address. */
export async function makeBareRemote(path: string) {
  await makePrivateDirectory(path);
  await plainGit(path, ["init", "--quiet", "--bare", "--template=", `--initial-branch=${BRANCH}`]);
}

/** Delta may skip a folder that has no tracked file. */
export async function track(checkout: string, paths: readonly string[]) {
  if (paths.length === 0) return;
  const adding = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
  await plainGit(checkout, adding, { input: nulEnded(paths) });
}
