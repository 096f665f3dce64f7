import { defineConfig } from "vitest/config";

export default defineConfig({
  // Sibling packages are tested from source, so a change needs no build.
  ssr: { resolve: { conditions: ["@delta-bridge/source", "node"] } },
  test: {
    include: ["test/**/*.test.ts"],
    // No test patches a module, and loading them once a worker saves much of a run.
    isolate: false,
    // The default spares a core, which would sit idle while the longest suite finishes.
    maxWorkers: "100%",
    // Tests wait on real processes. The limits catch hangs and say nothing about speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 }, requireAssertions: true },
  },
});
