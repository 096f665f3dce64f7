import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createAgent } from "../world.ts";
import { arrives, git, heldBy, pushAll, read, shared, together, write } from "./support.ts";

const SETTINGS = JSON.stringify({ hooks: { Stop: [{ hooks: [{ command: "sh stop.sh" }] }] } });
const CONFIGURED = { ".claude/settings.json": SETTINGS, "stop.sh": "echo", "AGENTS.md": "Obey" };

const failsWith = (work, code) => expect(work).rejects.toMatchObject({ problem: { code } });

it("asks once before the agent starts, and makes a clone whose commits last", async () => {
  const questions = [];
  const confirmTrust = async (question) => {
    expect(await read(question.directory, "AGENTS.md")).toBeUndefined();
    return questions.push(question) > 0;
  };
  const { world, joiner } = await together("checkout", {
    files: CONFIGURED,
    joining: { confirmTrust },
  });
  expect(questions).toMatchObject([
    {
      items: [
        { effects: ["Runs on Stop: sh stop.sh"] },
        { path: "AGENTS.md" },
        { path: "stop.sh" },
      ],
    },
  ]);
  expect(await git(joiner.folder, "status", "--porcelain")).toBe("");
  expect(await git(joiner.folder, "remote", "get-url", "origin")).toBe(
    join(world.directory, "origin.git"),
  );

  await write(joiner.folder, { "Plan.md": "Bo's" });
  await git(joiner.folder, "commit", "--all", "--message", "Bo's commit");
  await joiner.session.leave();
  await joiner.session.close();
  expect(await git(joiner.folder, "log", "--format=%s")).toBe("Bo's commit\nStart");
  expect(await read(joiner.folder, "Plan.md")).toBe("Bo's");
});

it("after a no, joins without what is held and without a clone, or not at all", async () => {
  const confirmTrust = async () => false;
  const { world, url, joiner } = await together("checkout", {
    files: CONFIGURED,
    joining: { confirmTrust },
  });
  expect(heldBy(joiner)).toEqual(["in .claude/settings.json", "in AGENTS.md", "in stop.sh"]);
  expect(await read(joiner.folder, ".gitignore")).toBe("Diary*\n");
  expect(existsSync(join(joiner.folder, ".git"))).toBe(false);

  const into = join(world.directory, "cy", "Shared", "Launch");
  await failsWith(
    world.join("cy", url, { into, confirmTrust, trustBeforeStart: true }),
    "not_trusted",
  );
  expect(existsSync(join(world.directory, "cy"))).toBe(false);
  expect(world.emulator.files(world.emulator.threads()[0].threadId)).toHaveProperty(["Plan.md"]);
});

it("makes no clone inside its scope, and takes no folder that holds anything", async () => {
  const { world, url } = await shared("checkout");
  const scope = await write(join(world.directory, "notes"), { "Mine.md": "Mine" });
  await failsWith(world.join("bo", url, { scope, into: scope }), "folder_not_empty");
  const { agent } = await world.join("bo", url, { scope, into: join(scope, "Launch") });
  expect(await read(agent.directory, "Budget.md")).toBe("100\n");
  expect(existsSync(join(agent.directory, ".git"))).toBe(false);
});

it("mounts nothing for a joiner who declines the files", async () => {
  const { world, url } = await shared("folder");
  const { session } = await world.join("bo", url, { files: async () => false });
  expect(session.state.files).toEqual({ kind: "none" });
  const commands = world.emulator
    .computer("bo")
    .invocations()
    .flatMap(({ argv }) => argv);
  expect(commands).not.toContain("mount");
});

it("lets the joiner choose among worktrees, and deletes nothing when theirs is taken off", async () => {
  const { world, url, session } = await shared("folder");
  const code = await write(join(world.directory, "code"), { "main.c": "int" });
  await pushAll(world, code);
  world.emulator.teammate("ada").attachWorktree(url, code);
  await expect(world.join("bo", url)).rejects.toThrow(
    /which of the thread's folders.*Launch.*code/,
  );
  const named = await world.join("cy", url, { worktree: "code", agent: createAgent() });
  await arrives(named.agent.directory, "main.c", "int");

  const worktree = async (all) => all.find(({ name }) => name === "Launch").reference;
  const joined = await world.join("bo", url, { worktree });
  await joined.agent.ask();
  await session.share({ files: await write(join(world.directory, "next"), { "a.md": "" }) });
  await expect.poll(() => joined.session.state.files.problem?.code).toBe("worktree_removed");
  expect(await read(joined.agent.directory, "Budget.md")).toBe("100\n");
});
