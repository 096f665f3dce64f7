import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { recordingsDirectory } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createClaudeReader, createCleaner, toUpdate } from "../../src/index.ts";
import { acpErrors } from "../support/acp.ts";

const recordings = readdirSync(recordingsDirectory, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".jsonl") && !/^(?:acp|cases)\//.test(path));

function read(path) {
  const reader = createClaudeReader();
  const lines = readFileSync(join(recordingsDirectory, path), "utf8").trim().split("\n");
  const events = [...lines.flatMap((line) => reader.read(JSON.parse(line))), ...reader.end()];
  return { reader, events };
}

const unwrapped = (event) => (event.type === "subagent" ? event.event : event);

function expectedFile(path) {
  const name = path.replace(/transcript\/.*subagents\/.*/, "subagent-transcript.jsonl");
  return `expected/${name.replace(/transcript\/.*/, "transcript.jsonl").replace("/", ".")}`;
}

it.each(recordings)("translates %s", async (path) => {
  const cleaner = createCleaner();
  const options = { directory: "/home/ada/vault", live: false };
  const { events } = read(path);
  const updates = await Promise.all(
    events.map((event) => cleaner.clean(toUpdate(unwrapped(event), options))),
  );

  expect(updates.flatMap(acpErrors)).toEqual([]);
  const text = updates.map((update) => `${JSON.stringify(update)}\n`).join("");
  await expect(text).toMatchFileSnapshot(expectedFile(path));
});

it.each(["plain", "edit", "interrupted", "subagent", "subagent-background"])(
  "tells the same story from the streams of %s as from its transcripts",
  (name) => {
    const story = (part) =>
      recordings
        .filter((path) => path.startsWith(`${name}/${part}`))
        .flatMap((path) => read(path).events)
        // Read alone, a subagent's transcript gives only its tool calls.
        .filter(({ type, event }) => type !== "subagent" || event.type.startsWith("tool_"))
        .map(unwrapped)
        .filter((event) => !event.partial && event.type !== "user_message")
        .map((event) => JSON.stringify("text" in event ? [event.type, event.text] : event))
        .sort();
    expect(story("stream")).not.toEqual([]);
    expect(story("stream")).toEqual(story("transcript"));
  },
);

it.each([
  ["plain/stream-1.jsonl", { stopReason: "end_turn" }],
  ["subagent-background/stream-1.jsonl", { stopReason: "end_turn" }],
  ["interrupted/stream-1.jsonl", { stopReason: "cancelled" }],
  ["interrupted/stream-2.jsonl", { stopReason: "cancelled" }],
  ["interrupted/stream-3.jsonl", undefined],
])("knows how %s ended", (path, outcome) => {
  expect(read(path).reader.outcome).toEqual(outcome);
});

it("learns the session id from a stream and from a transcript", () => {
  const id = "63d18584-88c5-4a3b-81f2-8a0f31b60330";
  expect(read("edit/stream-1.jsonl").reader.sessionId).toBe(id);
  expect(read(`edit/transcript/${id}.jsonl`).reader.sessionId).toBe(id);
});
