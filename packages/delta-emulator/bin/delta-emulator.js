#!/usr/bin/env node
import module from "node:module";

// An older Node fails on the program itself, with an error that does not say why.
const NEEDED = 20;

if (parseInt(process.versions.node, 10) >= NEEDED) {
  // Tests start this thousands of times.
  module.enableCompileCache?.();
  await import("../dist/main.js");
} else {
  const cause = `Node ${NEEDED} or later is needed, and this is Node ${process.versions.node}.`;
  console.error(`delta-emulator: ${cause}`);
  process.exitCode = 1;
}
