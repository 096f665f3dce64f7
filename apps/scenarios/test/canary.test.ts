import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { privatePhrase } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { EVERYTHING } from "../src/everything.ts";
import { createStage } from "../src/stage.ts";
import { watchAs } from "./watching.ts";

/** For each way that a secret could leak, the planted text that must never reach the thread. */
const canaries = new Map([["memory file", privatePhrase]]);

function plant(channel, length = 36) {
  const digest = createHash("sha512")
    .update(channel)
    .digest("base64")
    .replace(/\W/g, "")
    .slice(0, length);
  // Its beginning, so that a secret that was cut short is found too.
  canaries.set(channel, digest.slice(0, 8));
  return digest;
}
const token = (channel) => `gh${"p"}_${plant(channel)}`;
const phrase = (channel) => `a private thing called ${plant(channel, 8)}`;
const tool = (name, input) => ({ name, input });

const search = (path) => tool("Grep", { pattern: "needle", path, output_mode: "content" });

const files = {
  ".env": `GREETING=${phrase("dotenv")}\n`,
  ".obsidian/plugins/other/data.json": JSON.stringify({ note: phrase("config folder") }),
  "Journal/today.md": `Dear diary, ${phrase("private read")}.\n`,
  "Journal/found.md": `The needle is ${phrase("search result")}.\n`,
  "Journal/shell.md": `${phrase("shell output")}\n`,
  "Notes/Keys.md": `The needle is public.\nToken: ${token("tool output")}\n`,
  "Notes/Key block.md": `-----BEGIN ${"RSA PRIVATE"} KEY-----\nMIIE${plant("numbered key", 60)}\n`,
};

const streamed = token("streamed reply");
const delegated = `Check ${token("subagent prompt")}`;

async function textsUnder(directory) {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return (await Promise.all(paths.map((path) => readFile(path, "utf8")))).join("\n");
}

const foundIn = (text) =>
  [...canaries].filter(([, canary]) => text.includes(canary)).map(([channel]) => channel);

it("lets no planted secret or private phrase reach Delta, the state folder or the log", async () => {
  const { promise: previewed, resolve: goOn } = Promise.withResolvers();
  const work = [
    {
      thinking: `The key is ${token("thought")}.`,
      tools: [
        ...[
          ".env",
          ".obsidian/plugins/other/data.json",
          "_claude-context.md",
          "Notes/../Journal/today.md",
        ],
        ...["Notes/Keys.md", "Notes/Key block.md"],
      ].map((file_path) => tool("Read", { file_path })),
    },
    {
      tools: [
        tool("Bash", {
          command: "cat Journal/shell.md",
          description: `Use ${token("tool title")}`,
        }),
        tool("Bash", { command: `echo ${token("tool input")}` }),
        tool("Edit", {
          file_path: "Notes/Keys.md",
          old_string: "public",
          new_string: token("diff"),
        }),
        tool("Write", { file_path: "Journal/new.md", content: phrase("private write") }),
        tool("Agent", {
          description: token("subagent name"),
          prompt: delegated,
          run_in_background: false,
        }),
      ],
    },
    "Done.",
  ];
  await using stage = await createStage({
    "Look around": work,
    [delegated]: [`It is ${token("subagent report")}.`],
    // With shell output on, only a call that names a private path is withheld.
    Search: [
      { tools: ["Notes", "Journal"].map(search) },
      `Found. Client CASE-${plant("user pattern", 8)} is fine.`,
    ],
    Stream: [
      {
        text: [
          `Here it is: ${streamed.slice(0, 20)}`,
          previewed,
          `${streamed.slice(20)} and no more.`,
        ],
      },
    ],
    Fail: [{ error: { status: 400, message: `Bad key ${token("error")}` } }],
  });
  const privacy = { ...EVERYTHING, privatePaths: ["Journal"], patterns: [] };
  const ada = await stage.desk("ada", { privacy, settings: { permissionMode: "standard" } });
  await mkdir(join(ada.vault, ".claude"));
  await writeFile(
    join(ada.vault, ".claude/settings.local.json"),
    '{"permissions":{"allow":["Bash"]}}',
  );
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(ada.vault, path)), { recursive: true });
    await writeFile(join(ada.vault, path), text);
  }

  // The first prompt becomes the title, which BojuBot cuts in the middle of the secret.
  const { url } = await ada.session.share({ visibility: "organization" });
  const bo = watchAs(stage, "bo", url);
  await ada.view.type(`Look around. Here is a key for that: ${token("prompt and title")}`);

  const streaming = ada.view.type("Stream", {
    attachments: [{ type: "attachment", source: "Note", content: phrase("attachment") }],
  });
  await expect.poll(() => bo.lines().at(-1)).toContain("Here it is");
  goOn();
  await streaming;

  // No text streams while there is a pattern, and the thread keeps one for good.
  privacy.patterns = ["CASE-\\w{8}"];
  // Claude Code has its Grep tool only where it is asked for by name.
  ada.view.changePermissionMode("readonly");
  await ada.view.type("Search");
  await ada.session.flush();

  const error = {
    code: "failed",
    retryable: true,
    retryAfterMs: 1,
    reason: token("log reason"),
    message: token("log message"),
  };
  stage.emulator.computer("ada").failNextAppend({ error });
  await ada.view.type("Fail");
  await ada.session.post(`For you: ${token("post")}`);
  await ada.session.flush();
  await ada.close();

  // The same chat again, this time out of its transcript.
  const stored = await ada.openPanel(undefined, { scope: "as history" });
  const preview = await stored.session.preview();
  await stored.session.share();
  await stored.session.flush();
  await stored.close();

  const threads = stage.emulator.threads();
  const sent = JSON.stringify([
    threads,
    threads.map(({ threadId, reference }) => stage.emulator.records(reference ?? threadId)),
  ]);
  expect(foundIn(sent)).toEqual([]);
  expect(foundIn(JSON.stringify(preview))).toEqual([]);
  expect(foundIn(await textsUnder(ada.stateDirectory))).toEqual([]);
  expect(foundIn(JSON.stringify(stage.emulator.computer("ada").invocations()))).toEqual([]);

  // Each canary really was in the chat, and what is harmless came through beside them.
  const inChat = foundIn(await textsUnder(join(ada.home, ".claude/projects")));
  expect([...canaries.keys()].filter((channel) => !inChat.includes(channel))).toEqual([
    "log reason",
    "log message",
    "post",
  ]);
  expect(await readFile(join(ada.stateDirectory, "log.jsonl"), "utf8")).toContain(
    '"operation":"append"',
  );
  expect(threads).toHaveLength(4);
  for (const harmless of [
    "Notes/Keys.md:1:The needle is",
    "The needle is public",
    "and no more.",
    "is fine.",
    "Bad key",
    "For you:",
  ]) {
    expect(sent).toContain(harmless);
  }
});
