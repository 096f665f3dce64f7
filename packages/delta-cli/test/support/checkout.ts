import { join } from "node:path";
import { execaSync } from "execa";

/** A Git checkout whose remote holds its one commit, as Delta requires. */
export function createCheckout(folder) {
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const git = (command) => execaSync("git", command.split(" "), { cwd: folder, env });
  git("init --bare remote.git");
  git("clone remote.git notes");
  git("-C notes -c user.name=Ada -c user.email=ada@example.com commit --allow-empty -m Start");
  git("-C notes push origin HEAD");
  return join(folder, "notes");
}
