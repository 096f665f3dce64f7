import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { teamOrganizationId } from "../src/index.ts";
import { createCheckout, intent, setup, start } from "./support.ts";

const guidePath = process.env.DELTA_PLUGIN_GUIDE;
const withGuide = it.skipIf(!guidePath);

/** The one code block of the guide that matches. Blocks are its paragraphs that start as code. */
function example(pattern) {
  const matches = readFileSync(guidePath, "utf8")
    .split(/\n\n+/)
    .filter(
      (block) => /^(delta |set |kill |printf |[A-Z_]+=|\{")/.test(block) && pattern.test(block),
    );
  expect(matches).toHaveLength(1);
  return matches[0];
}

function setupShell() {
  const { ada, bo, emulator, directory } = setup();
  const bin = join(directory, "bin");
  mkdirSync(bin);
  symlinkSync(ada.path, join(bin, "delta"));
  const env = { ...ada.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  const cwd = createCheckout(directory);
  const shell = (blocks, variables = {}) =>
    start("bash", ["-c", blocks.join("\n")], { cwd, env: { ...env, ...variables } });
  return { ada, bo, emulator, shell, cwd };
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

const awaitMount =
  'until test -s thread-mount.jsonl; do kill -0 "$MOUNT_PID"; sleep 0.05; done\n' +
  'FILES="$(jq -er .directory thread-mount.jsonl)/checkout"';

async function setupThread() {
  const world = setupShell();
  const id = await world.ada.create(...intent("organization"));
  world.emulator.teammate("ada").attachWorktree(id, world.cwd);
  return { ...world, id };
}

withGuide("runs the joining example in $DELTA_PLUGIN_GUIDE, its link filled in", async () => {
  const { emulator, bo, shell, id } = await setupThread();
  const { url } = emulator.threads()[0];
  const script = [
    "set -eu",
    example(/thread mount/).replace(/https:[^"]+/, url),
    awaitMount,
    'cat "$FILES/note.md"; printf joined > "$FILES/note.md"',
    example(/^kill/),
    'wait; test ! -e "$FILES"',
  ];
  const result = await shell(script, { ...bo.env, SESSION_ID: "session" }).exited;
  expect(result).toEqual({ code: 0, stdout: "first", stderr: "" });
  expect(emulator.files(id)).toEqual({ "note.md": "joined" });
});

withGuide("runs the subagent examples in $DELTA_PLUGIN_GUIDE unchanged", async () => {
  const { emulator, shell, id } = await setupThread();
  const script = ["set -eu", example(/--shared-worktrees/), example(/prompt-1/)];
  const variables = { SOURCE: "agent", SUBAGENT_ID: "subagent", THREAD_ID: id };
  expect(await shell(script, variables).exited).toMatchObject({ code: 0, stderr: "" });
  const { reference, ...child } = emulator.threads()[1];
  expect(child).toMatchObject({ parent: id, name: "Inspect the parser" });
  expect(emulator.files(reference)).toEqual({ "note.md": "first" });
  expect(emulator.items(reference)).toMatchObject([
    { kind: "user_message", author: { user_id: null, name: "Example Agent" } },
  ]);
});
