import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execaNode } from "execa";
import { expect, it, onTestFinished } from "vitest";

const scripts = join(import.meta.dirname, "../../../scripts");
const manifest = (field, name) => JSON.stringify({ [field]: { [name]: "*" } });

/** Runs the check on a repository of empty workspaces, plus the given files. */
async function check(files, script = "check-layers.js") {
  const root = await mkdtemp(join(tmpdir(), "layers-"));
  onTestFinished(() => rm(root, { recursive: true }));
  const workspaces = ["outbox", "session", "delta-emulator"].map((name) => `packages/${name}`);
  const manifests = [...workspaces, "apps/cli", "apps/obsidian-plugin", "fixtures"].map((path) => [
    `${path}/package.json`,
    "{}",
  ]);
  for (const [path, text] of [...manifests, ...Object.entries(files)]) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  return execaNode(join(scripts, script), [root], { reject: false });
}

it("passes what the layers allow", async () => {
  const result = await check({
    "packages/session/package.json": manifest("dependencies", "@delta-bridge/outbox"),
    "packages/session/src/session.ts": `import "./record/index.ts"; import "@delta-bridge/outbox";`,
    "packages/session/src/record/turn.ts": `import "../state.ts"; import "./index.ts";`,
    "packages/outbox/package.json": manifest("devDependencies", "@delta-bridge/fixtures"),
    "packages/outbox/test/a.test.ts": `import "@delta-bridge/delta-emulator";`,
    "packages/outbox/src/a.ts": `// import "obsidian";\nconst text = 'import "obsidian"';`,
    "packages/outbox/dist/a.js": `import "obsidian";`,
    "packages/outbox/tsup.config.js": `import "../../tsup.base.js";`,
    "apps/obsidian-plugin/src/main.ts": `import { Plugin } from "obsidian";`,
    "fixtures/src/app.ts": `import type { App } from "obsidian";`,
  });
  expect(result).toMatchObject({ exitCode: 0, stderr: "" });
});

it("fails with the file and the reason for every breach", async () => {
  const breaches = [
    ["packages/outbox/package.json", manifest("dependencies", "@delta-bridge/fixtures"), "none of"],
    ["packages/session/package.json", manifest("devDependencies", "@delta-bridge/cli"), "may use"],
    ["apps/cli/package.json", manifest("peerDependencies", "obsidian"), "only the plugin"],
    ["packages/stray/package.json", "{}", "has no layer"],
    ["packages/outbox/src/type.ts", `import type { A } from "@delta-bridge/session";`, "none of"],
    ["packages/outbox/src/tests-only.ts", `import "@delta-bridge/fixtures";`, "none of"],
    ["packages/outbox/test/a.test.ts", `import "@delta-bridge/session";`, "none of"],
    ["packages/outbox/src/out.ts", `import "../../session/src/api.ts";`, "may not leave"],
    ["packages/delta-emulator/src/a.ts", `await import("@delta-bridge/outbox");`, "none of"],
    ["packages/session/src/a.ts", `export * from "@delta-bridge/bojubot-adapter/x";`, "may use"],
    ["packages/session/src/files/a.ts", `import "../session.ts";`, "facade"],
    ["packages/session/src/render/deep/a.ts", `import "../../index.ts";`, "facade"],
    ["packages/session/src/device/a.ts", `import "@delta-bridge/session";`, "facade"],
    ["apps/cli/src/a.js", `require("obsidian");`, "only the plugin"],
  ];
  const result = await check(Object.fromEntries(breaches.map(([path, text]) => [path, text])));

  const lines = result.stderr.split("\n");
  expect(result.exitCode).toBe(1);
  expect(lines).toHaveLength(breaches.length);
  for (const [path, , reason] of breaches) {
    const place = path.replace("/package.json", "");
    expect(lines.filter((line) => line.startsWith(place)).join("\n"), path).toContain(reason);
  }
});

it("refuses an import circle, of types too", async () => {
  const files = {
    "packages/session/src/a.ts": `import "./deep/b.ts";`,
    "packages/session/src/deep/b.ts": `import type { A } from "../a.ts";`,
  };
  expect(await check(files, "check-circles.js")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/a\.ts → \S+b\.ts → \S+a\.ts/),
  });
  const straight = { ...files, "packages/session/src/deep/b.ts": "" };
  expect((await check(straight, "check-circles.js")).exitCode).toBe(0);
});
