import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

// No module keeps state between calls, so test files can share a worker and its imports.
export default mergeConfig(base, { test: { isolate: false } });
