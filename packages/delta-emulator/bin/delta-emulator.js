#!/usr/bin/env node
import module from "node:module";

// Tests start this thousands of times.
module.enableCompileCache?.();
await import("../dist/main.js");
