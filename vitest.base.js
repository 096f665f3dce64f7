import { join } from "node:path";
import { defineConfig } from "vitest/config";

const isWindows = process.platform === "win32";

/** What a test may need that some system lacks. A test with such a tag is skipped there. */
const tags = [
  { name: "signals", skip: isWindows, description: "Windows has no signals: it can only kill." },
  { name: "file-modes", skip: isWindows, description: "Windows has no permission bits." },
  {
    name: "unix-install",
    skip: isWindows,
    description:
      "Windows has no login shell or ~/.local/bin, and runs no file without an extension.",
  },
  {
    name: "terminal",
    skip: process.platform !== "linux",
    description: "Only Linux has util-linux's `script`, which gives a command a terminal.",
  },
];

export default defineConfig({
  // Sibling packages are tested from source, so a change needs no build.
  ssr: { resolve: { conditions: ["@delta-bridge/source", "node"] } },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["**/*.slow.test.ts"],
    tags,
    // No test patches a module, and loading them once a worker saves much of a run.
    isolate: false,
    // Child processes then neither compile their code nor strip its types at each start.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
    // Tests make much short-lived garbage, which a larger nursery collects for less.
    execArgv: ["--min-semi-space-size=16"],
    // The default spares a core, which would sit idle while the longest suite finishes.
    maxWorkers: "100%",
    // Tests wait on real processes. The limits catch hangs and say nothing about speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 }, requireAssertions: true },
  },
});
