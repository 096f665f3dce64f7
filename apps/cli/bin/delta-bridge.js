#!/usr/bin/env node
// An older Node fails on the program itself, with an error that does not say why.
const NEEDED = 22;

if (parseInt(process.versions.node, 10) >= NEEDED) {
  await import("../dist/main.js");
} else {
  const cause = `Node ${NEEDED} or later is needed, and this is Node ${process.versions.node}.`;
  const cure = "Install a newer one from https://nodejs.org, then run the command again.";
  if (process.argv.find((word) => word === "--json" || word === "--") === "--json")
    process.stdout.write(`${JSON.stringify({ error: { code: "node_too_old", cause, cure } })}\n`);
  else console.error(`delta-bridge: ${cause}\n${cure}`);
  process.exitCode = 1;
}
