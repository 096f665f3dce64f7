// A user's project: an empty folder outside the checkout, which sees nothing of the checkout.
import { mkdir, mkdtemp, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { exec } from "tinyexec";
import { root } from "../published.js";

/** What `npm run` adds to the environment would lead a nested npm back to the checkout. */
const FROM_NPM_RUN = /^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|NODE_PATH|NODE_ENV)/i;

export async function createConsumer() {
  const base = await realpath(await mkdtemp(join(tmpdir(), "delta-bridge-consumer-")));
  const [directory, bin, deltaBin] = ["project", "bin", "delta"].map((name) => join(base, name));
  const installed = join(directory, "node_modules/.bin");
  await Promise.all([mkdir(directory), mkdir(bin), mkdir(deltaBin)]);
  await writeFile(join(directory, "package.json"), '{ "private": true, "type": "module" }');
  await symlink(process.execPath, join(bin, "node"));
  await symlink(join(installed, "delta-emulator"), join(deltaBin, "delta"));

  const shell = (command, env) =>
    exec(command[0], command.slice(1), {
      throwOnError: true,
      inheritEnv: false,
      nodePath: false,
      nodeOptions: { cwd: directory, env },
    });

  return {
    directory,

    /** Runs a shell script with the network and the user's own npm settings. */
    install(script, variables) {
      const inherited = Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name));
      const outside = process.env.PATH.split(delimiter).filter((path) => !path.startsWith(root));
      const PATH = [bin, ...outside].join(delimiter);
      return shell(["sh", "-ec", script], { ...Object.fromEntries(inherited), PATH, ...variables });
    },

    /** A computer with no state and no network, whose `delta`, if any, is the emulator. Runs commands. */
    async computer({ hasDelta = true } = {}) {
      const home = await mkdtemp(join(base, "home-"));
      const emulated = {
        DELTA_EMULATOR_SERVER: join(home, "emulator-server"),
        DELTA_EMULATOR_HOME: join(home, "emulator-home"),
        DELTA_EMULATOR_USER: "ada",
      };
      const system = ["/usr/bin", "/bin", "/usr/sbin", "/sbin"];
      const env = {
        PATH: [bin, installed, ...(hasDelta ? [deltaBin] : []), ...system].join(delimiter),
        HOME: home,
        ...(hasDelta && emulated),
      };
      return (...command) =>
        shell([process.execPath, join(root, "scripts/offline.js"), ...command], env);
    },

    remove: () => rm(base, { recursive: true, force: true }),
  };
}
