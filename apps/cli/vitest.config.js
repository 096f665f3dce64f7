import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

// One test here may start some fifty processes.
export default mergeConfig(base, { test: { testTimeout: 180_000 } });
