import { acceptance, refused, word, yesIf, type Answer } from "./answers.ts";
import { TITLE } from "./scratch.ts";
import { IDLE, message, type Question, type Sender, type Trial } from "./trial.ts";

const titled = (title: string) => ({ sessionUpdate: "session_info_update", title });

export const THREAD: Question[] = [
  {
    id: "create",
    text: "Creating a private thread",
    expected: "accepted",
    ask: ({ scratch, signal }) => scratch.createThread(signal).then(() => "accepted"),
  },
  {
    id: "appendBeforeUpload",
    text: "A server receipt before the first upload",
    async ask(trial) {
      const sender = trial.sender();
      const before = await sender.status().catch(() => undefined);
      if (before?.upload?.state === "uploaded") return "inconclusive";
      sender.acknowledge = "server";
      return acceptance(sender.send(message()), ["not_visible"]);
    },
  },
  {
    id: "title",
    text: "A title, with a local receipt",
    expected: "recorded",
    ask: (trial) => trial.sender().send(titled(TITLE)),
  },
  {
    id: "upload",
    text: "Its audience, once it has a link",
    expected: "private",
    async ask(trial) {
      const sender = trial.sender();
      // A fresh thread can give any error for a while.
      await trial.until(async () => (await sender.status().catch(() => undefined))?.url);
      return word((await sender.status()).visibility);
    },
  },
  {
    id: "createAgain",
    text: "Creating it again gives the same thread",
    expected: "yes",
    ask: async ({ scratch, signal }) =>
      yesIf((await scratch.createThread(signal)).thread_id === scratch.thread),
  },
  {
    id: "accountLogin",
    text: "The account's login",
    async ask({ delta, signal }) {
      const auth = await delta.authStatus({ signal });
      if (auth.status !== "signed_in") return "inconclusive";
      return auth.account.login === undefined ? "omitted" : "reported";
    },
  },
  {
    id: "personalField",
    text: "Whether an organization is personal",
    async ask({ delta, signal }) {
      const { organizations } = await delta.listOrganizations({ signal });
      return organizations.some(({ personal }) => personal !== undefined) ? "reported" : "omitted";
    },
  },
];

/** Sends a record, then sends the same line again after passing it through `change`. */
async function resend(sender: Sender, change = (line: string) => line): Promise<Answer> {
  const line = sender.line(message());
  await sender.sendLine(line);
  return sender.sendLine(change(line)).catch(refused);
}

const CHUNK = {
  sessionUpdate: "agent_message_chunk",
  messageId: "chunk",
  content: { type: "text", text: "Made-up text" },
};

export const RECORDS: Question[] = [
  {
    id: "resend",
    text: "The same record again",
    expected: "duplicate",
    ask: (trial) => resend(trial.sender()),
  },
  {
    id: "resendEquality",
    text: "What makes a resend equal",
    async ask(trial) {
      const answer = await resend(trial.sender(), (line) => line.replace("{", "{ "));
      return answer === "duplicate" ? "value" : answer.startsWith("rejected") ? "bytes" : answer;
    },
  },
  {
    id: "reusedNumber",
    text: "Other content under a used number",
    ask: (trial) => resend(trial.sender(), (line) => line.replaceAll("Made-up", "Other")),
  },
  {
    id: "gap",
    text: "A gap in the numbers",
    expected: "rejected (sequence_gap)",
    ask: (trial) => acceptance(trial.sender().send(message(), { sequence: 2 })),
  },
  { id: "chunk", text: "A chunk", ask: (trial) => acceptance(trial.sender().send(CHUNK)) },
  {
    id: "refusedNumber",
    text: "A refused record leaves its number free",
    async ask(trial) {
      const sender = trial.sender();
      const malformed = await acceptance(sender.send({ sessionUpdate: "agent_message" }));
      if (malformed === "accepted") return "inconclusive";
      return yesIf((await sender.send(message()).catch(refused)) === "recorded");
    },
  },
  {
    id: "unknownFields",
    text: "An unknown field of a record",
    ask: (trial) =>
      trial
        .sender()
        .send(message(), { madeUp: true })
        .then(() => "ignored", refused),
  },
  {
    id: "longNames",
    text: "A long agent name and session id, not in ASCII",
    ask(trial) {
      const sender = trial.sender();
      sender.producerName = "Prüfung 試験 ".repeat(20);
      sender.producer.externalId += ` ${sender.producerName}`;
      return acceptance(sender.send(message()));
    },
  },
];

const tool = (fields: object) => ({
  sessionUpdate: "tool_call_update",
  toolCallId: "call",
  title: "Made-up call",
  status: "completed",
  ...fields,
});
const diff = (operation: string, path: string) =>
  tool({ content: [{ type: "diff", changes: [{ operation, path }] }] });
const link = (uri: string) => ({
  ...message(),
  content: [{ type: "resource_link", uri, name: "Note" }],
});
const NOTE = "/workspace/note.md";

const SAMPLES: [id: string, text: string, update: object][] = [
  ["unknownUpdateField", "An unknown field of an update", { ...message(), madeUp: true }],
  ["pending", "The tool status pending", tool({ status: "pending" })],
  ["cancelled", "The tool status cancelled", tool({ status: "cancelled" })],
  ["deleteKind", "The tool kind delete", tool({ kind: "delete" })],
  ["locations", "A tool's locations", tool({ locations: [{ path: NOTE }] })],
  ["diff", "A diff that adds a file", diff("add", NOTE)],
  ["deleteDiff", "A diff that deletes a file", diff("delete", NOTE)],
  ["windowsPath", "A Windows path in a diff", diff("add", "C:\\workspace\\note.md")],
  ["fileLink", "A file: link", link(`file://${NOTE}`)],
  ["obsidianLink", "An obsidian: link", link("obsidian://open?file=note")],
  ["maxTokens", "The stop reason max_tokens", { ...IDLE, stopReason: "max_tokens" }],
  [
    "requiresAction",
    "The state requires_action",
    { sessionUpdate: "state_update", state: "requires_action" },
  ],
  ["usage", "A usage_update", { sessionUpdate: "usage_update", used: 1, size: 2 }],
];

export const VALUES: Question[] = SAMPLES.map(([id, text, update]) => ({
  id,
  text,
  ask: async (trial) => acceptance((await trial.turn()).send(update)),
}));

/** A sender whose turn has been taken over by another sender. */
async function overtaken(trial: Trial): Promise<Sender> {
  const first = await trial.turn();
  await trial.turn();
  return first;
}

export async function statusOnceEnded(trial: Trial, sender: Sender): Promise<Answer> {
  await trial.soon(async () => (await sender.turnStatus()) !== "running");
  return sender.turnStatus();
}

export const TURNS: Question[] = [
  {
    id: "takeover",
    text: "A turn after another has begun",
    expected: "superseded",
    ask: async (trial) => statusOnceEnded(trial, await overtaken(trial)),
  },
  {
    id: "lateRecord",
    text: "A record for that turn",
    expected: "fenced",
    ask: async (trial) => (await overtaken(trial)).send(message()).catch(refused),
  },
  {
    id: "fencedResend",
    text: "That record again",
    ask: async (trial) => resend(await overtaken(trial)),
  },
  {
    id: "supersededIdle",
    text: "The idle of that turn",
    ask: async (trial) => (await overtaken(trial)).send(IDLE).catch(refused),
  },
  {
    id: "unopenedTurn",
    text: "A record for a turn never opened",
    async ask(trial) {
      const sender = trial.sender();
      await sender.send(message());
      return sender.send(message("Made-up reply"), { turnSequence: 1 }).catch(refused);
    },
  },
  {
    id: "stopStatus",
    text: "A turn after thread stop",
    async ask(trial) {
      const sender = await trial.turn();
      await trial.delta.stopThread(trial.thread, { signal: trial.signal });
      return statusOnceEnded(trial, sender);
    },
  },
  {
    id: "serverReceipt",
    text: "A whole turn, with server receipts",
    expected: "finished",
    async ask(trial) {
      const sender = trial.sender();
      sender.acknowledge = "server";
      await sender.openTurn();
      await sender.send(IDLE);
      return statusOnceEnded(trial, sender);
    },
  },
];
