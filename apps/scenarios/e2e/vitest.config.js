import { electronPath } from "@delta-bridge/fixtures/electron";
import base from "../../../vitest.base.js";

export default {
  ...base,
  // One clear failure at the start, instead of the same one in every test.
  plugins: [{ name: "needs-electron", configResolved: () => void electronPath() }],
  test: { ...base.test, include: ["e2e/**/*.test.ts"], testTimeout: 120_000, maxWorkers: 1 },
};
