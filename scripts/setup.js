// Installs the workspace when it is missing or out of date. Runs on the Node and npm that the
// user already has, and brings the pinned Node and pnpm with it.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const lockfile = readFileSync("pnpm-lock.yaml", "utf8");
const stamp = "node_modules/.installed-lock.yaml";

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lockfile) {
  console.error("Installing dependencies (first run only)…");
  const { status } = spawnSync(`npx --yes ${packageManager} install --frozen-lockfile`, {
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lockfile);
}
