import { stat } from "node:fs/promises";
import { join } from "node:path";
import { ExecaError } from "execa";
import type { Problem } from "../../problems.ts";
import { inertLine } from "../../render/inert.ts";
import { git } from "../git.ts";

const obstacle = (code: string, cause: string, cure: string): Problem => ({
  code,
  cause,
  cure: `${cure}, or share the conversation only.`,
});

const succeeds = (attempt: Promise<unknown>) =>
  attempt.then(
    () => true,
    () => false,
  );

export const exists = (path: string) => succeeds(stat(path));

async function whyGitFailed(directory: string, error: unknown): Promise<Problem> {
  if (!(await succeeds(git(directory, ["--version"])))) {
    return obstacle(
      "no_git",
      "Sharing files needs Git, which was not found on this computer.",
      "Install Git from https://git-scm.com",
    );
  }
  if (await exists(join(directory, ".git"))) {
    const said = String(error instanceof ExecaError ? error.stderr : error).split("\n")[0] ?? "";
    return obstacle(
      "unreadable_repository",
      `Git cannot read the repository in ${directory} (${inertLine(said)}).`,
      "Run `git status` there and follow its advice",
    );
  }
  return obstacle(
    "no_repository",
    `${directory} is not a Git repository, and Delta shares files only from one.`,
    "Run `git init` there, commit what teammates may see and push it to a remote",
  );
}

async function checkTopLevel(directory: string): Promise<Problem | undefined> {
  if (!(await stat(directory).catch(() => undefined))?.isDirectory()) {
    return obstacle("no_folder", `There is no folder at ${directory}.`, "Check the folder's path");
  }
  try {
    const top = await git(directory, ["rev-parse", "--show-toplevel"]);
    if ((await git(directory, ["rev-parse", "--show-prefix"])) === "") return undefined;
    return obstacle(
      "repository_subfolder",
      `${directory} is inside the repository ${top}, and Delta can only upload all of that.`,
      "Give the folder a repository of its own",
    );
  } catch (error) {
    return whyGitFailed(directory, error);
  }
}

async function checkRemote(directory: string): Promise<Problem | undefined> {
  const remotes = (await git(directory, ["remote"])).split("\n").filter(Boolean);
  const remote = remotes.length === 1 ? remotes[0] : remotes.find((name) => name === "origin");
  if (remotes.length === 0) {
    return obstacle(
      "no_remote",
      "The repository has no remote, and teammates get its commits from one.",
      "Run `git remote add origin <url>` and push",
    );
  }
  if (remote === undefined) {
    return obstacle(
      "no_origin",
      `The repository has several remotes (${remotes.join(", ")}), and Delta needs one named origin.`,
      "Run `git remote rename <name> origin`",
    );
  }
  if (!(await succeeds(git(directory, ["rev-parse", "--verify", "HEAD^{commit}"])))) {
    return obstacle(
      "no_commits",
      "The repository has no commits yet.",
      "Commit what teammates may see and push it",
    );
  }
  const ahead = ["rev-list", "--count", "HEAD", "--not", `--remotes=${remote}`, "--"];
  const count = Number(await git(directory, ahead));
  if (count === 0) return undefined;
  return obstacle(
    "unpushed_commits",
    `${count === 1 ? "1 commit has" : `${count} commits have`} not been pushed to ${remote}, so teammates could not open the files.`,
    "Run `git push`",
  );
}

/** Why Delta could not share this folder, if it could not. Changes nothing and contacts no remote. */
export const checkCheckout = async (directory: string) =>
  (await checkTopLevel(directory)) ?? (await checkRemote(directory));
