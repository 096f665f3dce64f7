import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { logLines, prose } from "./material.ts";

// A long chat of small Bash, Read and Edit calls, with the fields that Claude Code stores in
// `fixtures/recordings`. No text repeats, so a cache of results would gain nothing.

const NOTES = 300;
const CALLS_PER_TURN = 8;

const hex = (seed: string) => createHash("md5").update(seed).digest("hex");
const uuid = (seed: string) => hex(seed).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
const notePath = (n: number) => `Notes/Area ${(n % NOTES) % 12}/Note ${n % NOTES}.md`;
const noteText = (n: number) => `# Note ${n}\n\n${prose(300 + ((n * 397) % 2400))}`;

interface Call {
  name: string;
  input: object;
  output: string;
  details: object;
}

function bash(n: number, vault: string): Call {
  const paths = Array.from({ length: 1 + (n % 7) }, (_, index) => notePath(n + index * 13));
  const commands = [
    ["git status --short", paths.map((path) => ` M ${path}`)],
    [`grep -rn "bed ${n}" Notes | head`, paths.map((path) => `${path}:7:Water bed ${n} daily`)],
    [`cd ${vault} && tail -n 20 logs/sync-${n}.log`, [logLines(200 + (n % 1200), n)]],
    [
      `git log --oneline -${paths.length}`,
      paths.map((_, at) => `${hex(`${n}.${at}`).slice(25)} Tidy`),
    ],
    [`wc -w "${notePath(n)}"`, [`${n} ${notePath(n)}`]],
  ] as const;
  const [command, lines] = commands[n % commands.length] ?? commands[0];
  const output = lines.join("\n");
  const details = { stdout: output, stderr: "", interrupted: false, isImage: false };
  return { name: "Bash", input: { command, description: `Check step ${n}` }, output, details };
}

function read(n: number, vault: string): Call {
  const [filePath, content] = [join(vault, notePath(n)), noteText(n)];
  const lines = content.split("\n").map((line, index) => `${index + 1}\t${line}`);
  const file = { filePath, content, numLines: lines.length, startLine: 1 };
  const details = { type: "text", file: { ...file, totalLines: lines.length } };
  return { name: "Read", input: { file_path: filePath }, output: lines.join("\n"), details };
}

function edit(n: number, vault: string): Call {
  const [filePath, originalFile] = [join(vault, notePath(n)), noteText(n)];
  const [oldString = "", ...rest] = originalFile.split("\n");
  const newString = `${oldString}, revised`;
  const lines = [`-${oldString}`, `+${newString}`, ...rest.slice(0, 3).map((line) => ` ${line}`)];
  const structuredPatch = [{ oldStart: 1, oldLines: 4, newStart: 1, newLines: 4, lines }];
  return {
    name: "Edit",
    input: { file_path: filePath, old_string: oldString, new_string: newString },
    output: `The file ${filePath} has been updated successfully.`,
    details: { filePath, oldString, newString, originalFile, structuredPatch, replaceAll: false },
  };
}

function says(n: number, block: object) {
  const usage = {
    input_tokens: 120,
    cache_creation_input_tokens: n % 900,
    cache_read_input_tokens: n,
    output_tokens: 25,
    output_tokens_details: { thinking_tokens: 0 },
    server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
    service_tier: "standard",
    cache_creation: { ephemeral_1h_input_tokens: 0, ephemeral_5m_input_tokens: n % 900 },
  };
  const [id, model] = [`msg_${hex(`message ${n}`)}`, "claude-opus-5-6"];
  const ending = { stop_reason: "tool_use", stop_sequence: null, usage };
  const message = { id, type: "message", role: "assistant", model, content: [block], ...ending };
  return { type: "assistant", message, requestRef: uuid(id), requestedModel: model };
}

const hears = (content: unknown) => ({ type: "user", message: { role: "user", content } });

function* turn(first: number, vault: string) {
  const text = (length: number) => `Step ${first}. ${prose(length)}`;
  yield hears(text(150));
  yield says(first, { type: "thinking", thinking: text(400), signature: hex(text(0)) });
  for (let n = first; n < first + CALLS_PER_TURN; n++) {
    const { name, input, output, details } = ([bash, read, bash, edit][n % 4] ?? bash)(n, vault);
    const id = `toolu_${hex(`call ${n}`).slice(8)}`;
    yield says(n, { type: "tool_use", id, name, input });
    const result = { tool_use_id: id, type: "tool_result", content: output };
    yield { ...hears([result]), toolUseResult: details };
  }
  yield says(first + CALLS_PER_TURN, { type: "text", text: text(600) });
}

/** Writes the notes that the chat is about, and resolves to about this many bytes of its lines. */
export async function realisticChat(vault: string, bytes: number): Promise<string[]> {
  for (let n = 0; n < NOTES; n++) {
    await mkdir(join(vault, notePath(n), ".."), { recursive: true });
    await writeFile(join(vault, notePath(n)), noteText(n));
  }
  const chat = { isSidechain: false, userType: "external", entrypoint: "sdk-cli", cwd: vault };
  const run = { sessionId: uuid("chat"), version: "2.1.358", gitBranch: "main" };
  const lines: string[] = [];
  for (let first = 0, left = bytes; left > 0; first += CALLS_PER_TURN) {
    for (const entry of turn(first, vault)) {
      const { length: index } = lines;
      const parentUuid = index === 0 ? null : uuid(`line ${index - 1}`);
      const own = { uuid: uuid(`line ${index}`), timestamp: new Date(index * 1000).toISOString() };
      const line = JSON.stringify({ parentUuid, ...entry, ...own, ...chat, ...run });
      left -= Buffer.byteLength(line) + 1;
      lines.push(line);
    }
  }
  return lines;
}
