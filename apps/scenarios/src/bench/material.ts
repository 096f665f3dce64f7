import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { encodeRecord } from "@delta-bridge/acp-records";

// What the benchmarks say and read. It has no secret, but enough of their looks to keep masking busy.

export const MB = 1_000_000;

const PARAGRAPH = `## Spring plan

Plant the tomatoes in May, once the nights are warm — see [[Garden]] and https://example.org/beds?row=2.
- [ ] Order seeds (id 4b52752f-b789-4457-a8b9-2094cde9726e), and mail ada@example.org
- [x] Keep the "token" count low: \`const limit = settings.maxTokens ?? 4096;\`

`;

/** Markdown of exactly this many characters. */
export const prose = (length: number) => "".padEnd(length, PARAGRAPH);

/** A server's log of exactly this many characters, in which no two lines are the same. */
export function logLines(length: number, seed = 0): string {
  let text = "";
  for (let n = seed; text.length < length; n++) {
    const time = new Date(1_800_000_000_000 + n * 1371).toISOString();
    const entries = [
      `${time} INFO  GET /api/notes/${n} 200 in ${n % 90} ms`,
      `[${time}] worker-${n % 8} synced Notes/Area ${n % 12}/Note ${n}.md (${n * 7} bytes)`,
      `${time} WARN  retrying 10.0.${n % 250}.${n % 199}:8443 after a timeout`,
      `    at flush (src/sync/queue-${n}.ts:${n % 400}:${n % 60})`,
    ];
    text += `${entries[n % entries.length]}\n`;
  }
  return text.slice(0, length);
}

export const MESSAGE = prose(200);

/** One line of `thread append`. */
export const messageRecord = (sequence: number, text = MESSAGE) =>
  encodeRecord({
    sequence,
    update: {
      sessionUpdate: "agent_message",
      messageId: `message-${sequence}`,
      content: [{ type: "text", text }],
    },
  });

/** A prompt, a thought, a tool call with its result, and a reply, as Claude Code stores them. */
function storedTurn(turn: number): string {
  const call = `toolu_${turn}`;
  const note = prose(4000);
  const input = { file_path: `/home/ada/vault/Notes/${turn}.md` };
  const says = (block: object) => ({ type: "assistant", content: [block] });
  const lines = [
    { type: "user", content: prose(200) },
    says({ type: "thinking", thinking: prose(500) }),
    says({ type: "tool_use", id: call, name: "Read", input }),
    { type: "user", content: [{ type: "tool_result", tool_use_id: call, content: note }] },
    says({ type: "text", text: prose(1500) }),
  ];
  const stored = lines.map(({ type, content }, index) => ({
    type,
    uuid: `${turn}-${index}`,
    timestamp: new Date(turn * 60_000 + index).toISOString(),
    cwd: "/home/ada/vault",
    sessionId: "bench",
    message: { id: `msg_${turn}_${index}`, role: type, content },
    ...(index === 3 && { toolUseResult: { type: "text", file: { ...input, content: note } } }),
  }));
  return stored.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** Writes a transcript of about this size, and resolves to its path. */
export async function writeTranscript(path: string, bytes: number): Promise<string> {
  await pipeline(function* () {
    for (let turn = 0, left = bytes; left > 0; turn++) {
      const text = storedTurn(turn);
      left -= Buffer.byteLength(text);
      yield text;
    }
  }, createWriteStream(path));
  return path;
}
