import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gist, setup, transcriptOf } from "../setup.ts";

const plain = transcriptOf("plain");
const failure = (code, cause, cure) => ({
  exitCode: 1,
  stderr: "",
  error: { code, cause: expect.stringMatching(cause), cure: expect.stringMatching(cure) },
});

async function expectWholeChat({ share, read, emulator }) {
  const { url, exitCode } = await share(plain);
  expect(exitCode).toBe(0);
  expect(emulator.threads()).toHaveLength(1);
  expect((await read(url)).map(gist)).toEqual([
    "user_message: Say hello.",
    "agent_message: Hello! How can I help with your vault?",
    "user_message: What did I just ask?",
    "agent_message: You asked me to say hello.",
  ]);
}

it("shares nothing from a vault whose BojuBot settings cannot be read", async () => {
  const { home, save, share, emulator } = await setup();
  await mkdir(join(home, ".obsidian/plugins/bojubot"), { recursive: true });
  await save(".obsidian/plugins/bojubot/data.json", "{");
  const line = { type: "user", uuid: "u", cwd: join(home, "Work"), message: { content: "Hi" } };
  expect(await share(await save("chat.jsonl", JSON.stringify(line)))).toEqual(
    failure("host_settings_unreadable", /data\.json cannot be read/, /Repair/),
  );
  expect(emulator.threads()).toEqual([]);
});

it("names each fault in the set-up with its cure, and shares everything once cured", async () => {
  const world = await setup();
  const { json, share, save, ada, emulator } = world;
  const shareWith = (delta) => json(["share", plain, "--yes", "--delta", delta]);
  const pager = await save("pager.js", "#!/usr/bin/env node\nconsole.log('A viewer for git')\n", {
    mode: 0o755,
  });

  expect(await shareWith("./absent")).toEqual(failure("not_found", /absent/, /Install Delta/));
  expect(await shareWith(pager)).toEqual(
    failure("not_delta", /pager, an unrelated/, /Install Delta/),
  );
  ada.configure({ contract: { min: 5, max: 7 } });
  expect(await share(plain)).toEqual(failure("delta_too_old", /too old/, /Update Delta/));
  ada.configure({ contract: { min: 90, max: 91 } });
  expect(await share(plain)).toEqual(failure("delta_too_new", /too new/, /Delta Bridge/));
  ada.configure({ contract: { min: 8, max: 8 }, signedOut: true });
  expect(await share(plain)).toEqual(
    failure("authentication_required", /not signed in/, /auth login/),
  );
  ada.configure({ signedOut: false, organization: "none" });
  expect(await share(plain)).toEqual(
    failure("organization_required", /organization/, /org switch/),
  );
  expect(emulator.threads()).toEqual([]);

  ada.configure({ organization: "team" });
  await expectWholeChat(world);
});

it("explains a transcript that is missing or unreadable, before it runs Delta", async () => {
  const { run, share, save, home, ada } = await setup();
  expect(await share(home)).toEqual(failure("not_a_file", new RegExp(home), /\.jsonl/));
  expect(await share(await save("note.md", "# A note"))).toEqual(
    failure("not_understood", /note\.md/, /\.jsonl/),
  );

  const { exitCode, stdout, stderr } = await run(["share", "absent.jsonl", "--emulator", "--yes"]);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: "" });
  expect(stderr).toMatch(
    /^delta-bridge: There is no transcript at .*absent\.jsonl\.\nCheck the path.*$/,
  );
  expect(ada.invocations()).toEqual([]);
});

it(
  "keeps the records when Delta refuses, stays unreachable or is interrupted",
  { tags: "signals" },
  async () => {
    const world = await setup();
    const { run, share, ada } = world;
    ada.failNextAppend({ afterRecords: 1, error: { code: "reload_required" } });
    expect(await share(plain)).toEqual(failure("reload_required", /./, /Fork & Restore/));

    const unreachable = { code: "app_unavailable", message: "no answer", retryAfterMs: 600_000 };
    ada.failNextAppend({ afterRecords: 1, loseReceipts: true, error: unreachable });
    const impatient = { env: { ...ada.env, DELTA_BRIDGE_WAIT_SECONDS: "0" } };
    expect(await share(plain, [], impatient)).toEqual(
      failure("offline", /no answer/i, /kept.*again/),
    );

    ada.failNextAppend({ error: unreachable });
    const waiting = run(["share", plain, "--emulator", "--yes"]);
    await expect.poll(() => waiting.seen.stderr).toContain("Trying for up to 30 s");
    waiting.kill("SIGINT");
    expect(await waiting).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/again to finish\.$/),
    });

    await expectWholeChat(world);
  },
);
