// Runs a command. On Linux it gets only a loopback network, if the system allows that, because tests
// and the walk-through start the real Claude Code, which must reach the scripted model and nothing
// else. Elsewhere, fixtures/src/claude/launch.ts holds Claude Code back with a proxy setting.
// Usage: node scripts/offline.js COMMAND [ARGUMENT...]
import { spawnSync } from "node:child_process";

const isolate = [
  ...(process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"]),
  ...["--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"],
];
const canIsolate =
  process.platform === "linux" && spawnSync("unshare", [...isolate, "true"]).status === 0;
const words = process.argv.slice(2);
const [command, ...args] = canIsolate ? ["unshare", ...isolate, ...words] : words;

const options = {
  stdio: "inherit",
  // Nothing here speaks TLS, and loading certificates doubles the start-up of each Node child.
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", NODE_EXTRA_CA_CERTS: undefined },
};
// On Windows, package binaries are `.cmd` files, which only a shell can run.
const needsShell = process.platform === "win32" && command !== "node";
const quoted = (word) => `"${word.replaceAll('"', '""')}"`;
const { status, error } = needsShell
  ? spawnSync([command, ...args.map(quoted)].join(" "), { ...options, shell: true })
  : spawnSync(command, args, options);
if (error) console.error(`${command} could not be started: ${error.message}`);
process.exit(status ?? 1);
