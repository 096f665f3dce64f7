import { electronPath } from "@delta-bridge/fixtures/electron";
import base from "../../../vitest.base.js";

// One clear failure, instead of the same one in every test.
electronPath();

export default {
  ...base,
  test: { ...base.test, include: ["e2e/**/*.test.ts"], testTimeout: 120_000, maxWorkers: 1 },
};
