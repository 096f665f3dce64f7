import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { teamOrganizationId } from "../src/index.ts";
import { createCheckout, setup, start } from "./support.ts";

const guidePath = process.env.DELTA_PLUGIN_GUIDE;
const withGuide = it.skipIf(!guidePath);

/** The one code block of the guide that matches. Blocks are its paragraphs that start as code. */
function example(pattern) {
  const matches = readFileSync(guidePath, "utf8")
    .split(/\n\n+/)
    .filter((block) => /^(delta |set |printf |[A-Z_]+=|\{")/.test(block) && pattern.test(block));
  expect(matches).toHaveLength(1);
  return matches[0];
}

function setupShell() {
  const { ada, emulator, directory } = setup();
  const bin = join(directory, "bin");
  mkdirSync(bin);
  symlinkSync(ada.path, join(bin, "delta"));
  const env = { ...ada.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  const cwd = createCheckout(directory);
  const shell = (blocks, variables = {}) =>
    start("bash", ["-c", blocks.join("\n")], { cwd, env: { ...env, ...variables } });
  return { emulator, shell };
}

withGuide("runs the session in $DELTA_PLUGIN_GUIDE unchanged", async () => {
  const { emulator, shell } = setupShell();
  const { code, stdout, stderr } = await shell([
    example(/thread contract/),
    example(/worktree create/),
    example(/thread invite/),
    example(/thread append "\$THREAD_ID".*producer-name/s),
    `delta --json thread append "$THREAD_ID" --source "$SOURCE" --external-id "$SESSION_ID" <<'END'`,
    example(/^\{"schemaVersion"/),
    "END",
    example(/thread status/),
    `${example(/thread watch/)} > frames.jsonl &`,
    "WATCH_PID=$!",
    "until grep -qs live frames.jsonl && test -s mount.jsonl; do kill -0 $WATCH_PID; sleep 0.05; done",
    'kill -TERM "$MOUNT_PID" "$WATCH_PID"; wait',
  ]).exited;

  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain('"turn":{"sequence":2,"status":"finished"}');
  const [{ threadId, visibility }] = emulator.threads();
  expect(visibility).toBe("organization");
  expect(emulator.records(threadId).map(({ disposition }) => disposition)).toEqual(
    Array(4).fill("recorded"),
  );
  expect(emulator.files(threadId)["note.md"]).toBe("first");
});

withGuide(
  "runs the offline example in $DELTA_PLUGIN_GUIDE, its placeholder filled in",
  async () => {
    const { emulator, shell } = setupShell();
    emulator.computer("ada", { offline: true });
    const script = example(/--acknowledge local/).replace("ORGANIZATION_ID", teamOrganizationId);
    const run = shell([script], { SOURCE: "agent", SESSION_ID: "session" });
    run.child.stdin.end(example(/message-1/).match(/\{.*\}/)[0]);
    expect(await run.exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('"recorded"'),
    });
  },
);
