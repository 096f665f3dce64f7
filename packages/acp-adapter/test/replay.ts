import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import { createOutgoing } from "@delta-bridge/acp-records";
import { createAcpProxy } from "../src/index.ts";

export const linesOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Plays both sides of a recording through a proxy, and gives what its session reported. */
export async function replay(lines) {
  const events = [];
  let session;
  const { toAgent, toClient } = createAcpProxy({
    onSession: (opened) => void (session = opened).subscribe((event) => events.push(event)),
    onError: (error) => events.push({ type: "agent_message", id: "error", text: String(error) }),
  });
  toAgent.resume();
  toClient.resume();
  for (const { from, message } of lines) {
    // A recording has the prompt as the agent got it.
    const prompt = message.params?.prompt?.filter(
      ({ text }) => !text?.startsWith("<delta-context>"),
    );
    const sent = prompt ? { ...message, params: { ...message.params, prompt } } : message;
    (from === "client" ? toAgent : toClient).write(`${JSON.stringify(sent)}\n`);
    await tick();
  }
  toAgent.end();
  toClient.end();
  await new Promise((resolve) => toClient.on("close", resolve));
  return { events, directory: session.directory };
}

const rows = Array.from({ length: 20 }, (_, n) => `Row ${n + 1}: beans\n`).join("");

/** The notes as the recorded agents left them. */
const NOTES = {
  "Notes/Garden.md": `# Garden\n\n${rows}Plant tomatoes in May.\nWater daily.\n`,
  "Notes/Log.md": "# Log\n\n- Fixed a typo.\n",
  "Notes/Moved.md": "Line one\nLine 2\n",
  "Notes/Old.md": "Replaced whole\n",
  "Plan.md": "Sow basil in April.\n",
};

/** The records that would leave. `Journal` is private, and only a joined folder is synced. */
export async function recordsOf({ events, directory }, switches) {
  const outgoing = createOutgoing({
    settings: () => ({ directory, privacy: { privatePaths: ["Journal"], ...switches } }),
    disk: {
      async inspect(path) {
        const start = NOTES[posix.relative(directory, path)];
        return start === undefined ? undefined : { kind: "file", start, isWhole: true };
      },
      isSynced: async (path) => path.startsWith("/home/ada/mount/"),
    },
  });
  const records = [];
  let isAsked = false;
  for (const [index, event] of events.entries()) {
    // A session sends only the latest draft, and opens no turn that nobody asked for.
    if (event.partial && events.slice(index + 1).some(({ id }) => id === event.id)) continue;
    if (event.type === "turn_start") isAsked = event.origin === "person";
    if (event.type.startsWith("turn_") && !isAsked) continue;
    records.push((await outgoing.prepare(event, { live: true })).update);
  }
  return records.filter(Boolean);
}

const indented = (text) => text.trimEnd().replaceAll(/^(?=.)/gm, "    ");

const partText = (part) =>
  part.type === "diff"
    ? `(${part.changes[0].operation} ${part.changes[0].path})\n${part.patch?.text ?? ""}`
    : (part.content ?? part).text;

function itemText({ sessionUpdate, ...item }) {
  const body = (item.content ?? []).map(partText);
  switch (sessionUpdate) {
    case "tool_call_update": {
      const input = item.rawInput === undefined ? [] : [`input: ${JSON.stringify(item.rawInput)}`];
      return [`${item.kind}, ${item.status}: ${item.title}`, ...input, ...body];
    }
    case "state_update":
      return [`-- ${[item.stopReason ?? item.state, item.error?.message ?? []].flat().join(": ")}`];
    case "plan_update":
      return ["plan", ...item.plan.entries.map(({ status, content }) => `${status}: ${content}`)];
    case "notice":
      return [`notice, ${item.severity}: ${item.title}`];
    case "session_info_update":
      return [`title: ${item.title}`];
    default:
      return [sessionUpdate, ...body];
  }
}

/** The thread that these records end up as, in plain text. */
export function threadText(records) {
  const items = Map.groupBy(records, (each, index) => each.messageId ?? each.toolCallId ?? index);
  return [...items.values()]
    .map((versions) => itemText(Object.assign({}, ...versions)))
    .map(([head, ...rest]) => `${[head, ...rest.map(indented)].join("\n")}\n`)
    .join("");
}
