import { createDeltaCli } from "@delta-bridge/delta-cli";
import { createClock, settle } from "../../campaign/simulation/time.ts";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { emulatorIn, sharedChat, tapped } from "../deltas.ts";
import { messageRecord, prose } from "../material.ts";

const TOKEN_LENGTH = 4;
const TOKEN_MS = 20;

/** Streams one reply on a simulated clock, and notes what is sent of it, and when. */
async function streamReply(directory: string, length: number) {
  const clock = createClock();
  const sent: { bytes: number; atMs: number }[] = [];
  const client = createDeltaCli(emulatorIn(directory).computer("ada").inProcess);
  const delta = tapped(client, (lines) => {
    for (const line of lines) sent.push({ bytes: Buffer.byteLength(line) + 1, atMs: clock.now() });
  });
  await using chat = await sharedChat(directory, { delta, clock });
  const text = prose(length);

  chat.agent.emit({ type: "turn_start" });
  for (let end = TOKEN_LENGTH; end <= length; end += TOKEN_LENGTH) {
    const partial = end < length;
    await clock.advance(TOKEN_MS);
    chat.agent.emit({ type: "agent_message", id: "reply", text: text.slice(0, end), partial });
  }
  chat.agent.emit({ type: "turn_end" });
  await settle();
  await chat.session.flush();
  return {
    kilobytes: sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    longestGapMs: Math.max(...sent.map(({ atMs }, index) => atMs - (sent[index - 1]?.atMs ?? 0))),
    records: sent.length,
  };
}

function kilobytesIfResent(length: number) {
  const text = prose(length);
  let record = Buffer.byteLength(messageRecord(1, "")) + 1;
  let total = 0;
  for (let start = 0; start < length; start += TOKEN_LENGTH) {
    record += Buffer.byteLength(JSON.stringify(text.slice(start, start + TOKEN_LENGTH))) - 2;
    total += record;
  }
  return total / 1000;
}

export default defineBenchmark({
  targets: { "stream-bytes": 0.01, "stream-growth": 12, "stream-gap": 13 },
  async measure(directory) {
    const long = await streamReply(directory, 100_000);
    const short = await streamReply(directory, 10_000);
    return {
      "stream-bytes": ratio(long.kilobytes, kilobytesIfResent(100_000), "KB"),
      "stream-growth": ratio(long.kilobytes, short.kilobytes, "KB"),
      "stream-gap": { value: long.longestGapMs / 1000, detail: `${long.records} records` },
    };
  },
});
