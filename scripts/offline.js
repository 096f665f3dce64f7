// Runs a command with only a loopback network, where Linux allows that. Tests and the walk-through
// start the real Claude Code, which must reach the scripted model and nothing else.
import { spawnSync } from "node:child_process";

const isolate = [
  ...(process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"]),
  ...["--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"],
];
const canIsolate = spawnSync("unshare", [...isolate, "true"]).status === 0;
const words = process.argv.slice(2);
const [command, ...args] = canIsolate ? ["unshare", ...isolate, ...words] : words;

const { status } = spawnSync(command, args, {
  stdio: "inherit",
  // Nothing here speaks TLS, and loading certificates doubles the start-up of each Node child.
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", NODE_EXTRA_CA_CERTS: undefined },
  // On Windows, package binaries other than Node are `.cmd` files.
  shell: process.platform === "win32" && command !== "node",
});
process.exit(status ?? 1);
