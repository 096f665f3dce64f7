// Installs what is missing or out of date. Runs on the Node and npm that the user already has, and
// brings the pinned Node and pnpm with it.
// Usage: node scripts/setup.js [workspace | published | agents]
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const WHOLE = "node_modules/.installed-lock.yaml";

/** A part is installed if one of its `stamps` is a copy of the lockfile. It writes the first. */
const PARTS = {
  workspace: { label: "dependencies", folder: ".", stamps: [WHOLE] },
  // Enough to build what goes to npm. The fixtures, which bring Claude Code, are left out.
  published: {
    label: "the build tools",
    folder: ".",
    stamps: ["node_modules/.installed-for-build-lock.yaml", WHOLE],
    flags: '--filter . --filter "./packages/*" --filter ./apps/cli',
  },
  agents: { label: "Gemini CLI, OpenCode and Codex", folder: "fixtures/agents", stamps: [WHOLE] },
};

const { label, folder, stamps, flags = "" } = PARTS[process.argv[2] ?? "workspace"];
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
process.chdir(folder);
const lockfile = readFileSync("pnpm-lock.yaml", "utf8");

if (!stamps.some((stamp) => existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile)) {
  console.error(`Installing ${label} (first run only)…`);
  const { status } = spawnSync(`npx --yes ${packageManager} install --frozen-lockfile ${flags}`, {
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamps[0], lockfile);
}
