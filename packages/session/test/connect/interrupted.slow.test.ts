import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createAgent, createWorld, turn } from "../world.ts";

const STEPS = [
  ...["auth status", "org list", "thread create", "worktree create"],
  ...["thread status", "worktree attach", "worktree mount", "thread append", "thread share"],
  "thread invite",
];

it.each(["file", "sqlite"].flatMap((store) => STEPS.map((command) => [command, store])))(
  "makes one thread, worktree and history when `%s` takes effect but never answers (%s)",
  async (command, store) => {
    const world = createWorld({ store });
    const vault = await createVault(join(world.directory, "vault"), { git: true });
    const agent = createAgent();
    agent.emit(...turn("hello", "hi"));
    const options = { visibility: "organization", invite: ["bo@example.com"], files: vault };
    world.ada.breakNext(command, { when: "after", error: { code: "failed", retryable: false } });
    const first = await world.open(agent);
    await expect(first.share(options).then(() => first.flush())).rejects.toThrow();
    await world.crash(first);

    const second = await world.open(agent);
    const { url } = await second.share(options);
    await second.flush();
    expect(world.emulator.threads()).toMatchObject([
      {
        url,
        visibility: "organization",
        invited: ["bo@example.com"],
        worktrees: [expect.any(String)],
      },
    ]);
    expect(second.state.files).toMatchObject({ kind: "syncing", held: [] });
    expect(world.outline()).toEqual(["hello", "hi"]);
  },
);
