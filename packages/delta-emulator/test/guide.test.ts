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

withGuide("runs the session in $DELTA_PLUGIN_GUIDE unchanged", { tags: "signals" }, async () => {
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
  "runs the offline examples in $DELTA_PLUGIN_GUIDE, up to fork and discard",
  { tags: "signals" },
  async () => {
    const { ada, emulator, shell } = setupShell();
    const variables = { SOURCE: "test", SESSION_ID: "ada" };
    const script = example(/--acknowledge local/).replace("ORGANIZATION_ID", teamOrganizationId);
    async function record(input) {
      const run = shell([script], variables);
      run.child.stdin.end(input);
      return JSON.parse((await run.exited).stdout);
    }

    ada.configure({ offline: true });
    expect((await record(example(/message-1/).match(/\{.*\}/)[0])).disposition).toBe("recorded");
    const [{ threadId }] = emulator.threads();
    expect((await ada.status(threadId)).upload.state).toBe("queued");
    ada.configure({ offline: false });
    expect(await ada.status(threadId)).toMatchObject({
      visibility: "private",
      upload: { state: "uploaded" },
    });

    await ada.run("thread", "invite", threadId, "bo@example.com");
    const [opening, answer] = example(/^\{"schemaVersion"/).split("\n");
    ada.configure({ offline: true });
    expect((await record(opening)).disposition).toBe("recorded");
    emulator.teammate("bo").send(threadId, "Meanwhile");
    ada.configure({ offline: false });
    expect((await record(answer)).error.code).toBe("reload_required");

    const [, ...cure] = /run (delta thread fork) and then (delta [\w -]+)/.exec(
      readFileSync(guidePath, "utf8"),
    );
    const commands = cure.map((command) => `${command} ${threadId}`);
    expect(await shell(["set -e", ...commands]).exited).toMatchObject({ code: 0, stderr: "" });
    expect(emulator.records(emulator.threads()[1].threadId)).toHaveLength(2);
    expect((await record(opening)).disposition).toBe("recorded");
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

withGuide(
  "runs the joining example in $DELTA_PLUGIN_GUIDE, its link filled in",
  { tags: "signals" },
  async () => {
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
  },
);

withGuide(
  "runs the subagent examples in $DELTA_PLUGIN_GUIDE unchanged",
  { tags: "signals" },
  async () => {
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
  },
);
