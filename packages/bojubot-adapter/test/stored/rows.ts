import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { recordingsDirectory } from "@delta-bridge/fixtures";
import { openTranscript } from "../../src/transcript.ts";
import { eventsOf, folder, story } from "../helpers.ts";

export const casePath = (name) => join(recordingsDirectory, "cases", `${name}.jsonl`);
export const caseRows = (name) => readFileSync(casePath(name), "utf8").trim().split("\n");

const row = (type) => (uuid, parentUuid, content, fields) => ({
  ...{ type, uuid, parentUuid, message: { content } },
  ...fields,
});
export const user = row("user");
export const agent = row("assistant");
export const call = (uuid, parent, name, input = {}) =>
  agent(uuid, parent, [{ type: "tool_use", id: `call-${uuid}`, name, input }]);
export const result = (uuid, parent, content, fields) =>
  user(uuid, parent, [{ type: "tool_result", tool_use_id: `call-${parent}`, content }], fields);

/** Saves rows as a transcript. A string is written as it is. */
export async function save(rows, path = join(folder(), "chat.jsonl")) {
  const lines = rows.map((each) => (typeof each === "string" ? each : JSON.stringify(each)));
  await writeFile(path, `${lines.join("\n")}\n`);
  return path;
}

export const entriesOf = async (path, after) =>
  Array.fromAsync((await openTranscript(path)).history({ after }));
export const storyOf = async (path, after) => story(await eventsOf(await entriesOf(path, after)));
