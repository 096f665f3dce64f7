import base from "../../../vitest.base.js";

// An agent can take a minute to start on a busy computer. The limits only catch hangs.
export default {
  ...base,
  test: {
    ...base.test,
    include: ["agents/**/*.test.ts"],
    testTimeout: 600_000,
    expect: { ...base.test.expect, poll: { timeout: 90_000, interval: 50 } },
  },
};
