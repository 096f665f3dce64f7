// Has today's code write every kind of file that it stores, and copies the state folder as a crash
// would leave it. fixtures/README.md says when to run it. Usage: save-state.ts DESTINATION
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { saveDecisions } from "@delta-bridge/folder-mirror";
import {
  automaticRecording,
  joinThread,
  listThreads,
  openSession,
  trackUnread,
} from "../../../src/index.ts";
import { lossNote } from "../../../src/record/losses.ts";
import { backlogOf } from "../../../src/record/storage.ts";
import { createAgent, end, said, start } from "../../agent.ts";

// Stored names are hashes of paths, so the paths cannot be changed afterwards.
const root = "/tmp/ada";
const [scope, stateDirectory] = [join(root, "vault"), join(root, "state")];
const folder = join(scope, "Launch");
const plan = join(folder, "Plan.md");
const destination = process.argv[2];

await mkdir(root);
await mkdir(folder, { recursive: true });
await writeFile(plan, "one\ntwo\nthree\n");
await writeFile(join(folder, "Pay.md"), "---\nprivate: true\n---\n");

const emulator = createEmulator({ directory: join(root, "delta") });
const ada = emulator.computer("ada");
const device = { source: "test", scope, stateDirectory, delta: createDeltaCli(ada.inProcess) };
const bo = {
  source: "test",
  stateDirectory: join(root, "bo-state"),
  delta: createDeltaCli(emulator.computer("bo").inProcess),
};
const audience = { visibility: "organization", invite: ["cy@example.com"] };

async function until(isDone) {
  while (!(await isDone())) await setTimeout(20);
}

async function share(store, how) {
  const names = { chatId: store, conversationId: `conversation-${store}` };
  const agent = createAgent({ ...names, title: `Kept in ${store}`, directory: folder });
  const privacy = { thoughts: true, patterns: ["Bluebird"], privatePaths: ["Journal"] };
  const session = await openSession({ ...device, agent, store, privacy });
  const { url } = await session.share({ ...audience, ...how });
  await agent.prompt("Sent");
  await session.flush();
  return { agent, session, url };
}

const chats = [await share("file", { files: folder }), await share("sqlite")];
const [first] = chats;

// Ada's agent edits the plan, and is told of a comment.
emulator.teammate("bo").comment(first.url, { text: "Why?", quote: "re Sent" });
await until(() => first.session.upcoming().items.length > 0);
await first.agent.prompt("Answer");
const changes = [{ path: plan, oldText: "zero\n", newText: "one\ntwo\nthree\n" }];
first.agent.emit(
  start,
  { type: "tool_call", id: "edit", name: "Edit", kind: "edit", paths: [plan] },
  { type: "tool_result", id: "edit", output: "", changes },
  end,
);
await first.session.flush();

// Bo changes the plan, which leaves Ada an earlier version.
const into = join(root, "bo-folder");
const joined = await joinThread(first.url, { ...bo, agent: createAgent(), into });
await writeFile(join(into, "Plan.md"), "one\ntwo\nTHREE\n");
await until(async () => (await readFile(plan, "utf8")).includes("THREE"));

// Ada joins a thread of Bo's, with its files.
const beds = join(root, "Beds");
await mkdir(beds);
await writeFile(join(beds, "Herbs.md"), "Basil\n");
const bos = await openSession({ ...bo, agent: createAgent({ chatId: "bo", directory: beds }) });
const { url } = await bos.share({ visibility: "organization", files: beds });
const agent = createAgent({
  startAfresh: async (how) => createAgent({ ...how, chatId: "joined" }),
});
const member = await joinThread(url, { ...device, agent });

const tracker = trackUnread({ ...device, onChange() {} });
await tracker.check();
await tracker.close();
await automaticRecording({ ...device, directory: scope }).setMode("private");

// Delivery stops, so these records stay in the outboxes.
ada.configure({ signedOut: true });
const ofSubagent = (event) => ({ type: "subagent", id: "a", name: "Scout", event });
for (const { agent } of chats) {
  agent.emit(start, said("Unsent 猫"), { type: "tool_call", id: "call", name: "Bash" });
  agent.emit(ofSubagent(start), ofSubagent(said("Look")));
}
const threads = await listThreads(device);
const idOf = (store) => threads.find(({ chatId }) => chatId === store).id;
for (const store of ["file", "sqlite"]) {
  const directory = join(stateDirectory, "threads", idOf(store));
  const storage = { store, directory, childrenDirectory: join(directory, "children") };
  await until(async () => (await backlogOf(storage)).unsent === 5);
}
await until(() => existsSync(join(stateDirectory, "log.jsonl")));

// Git's folders cannot be committed, and locks belong to this process.
const isKept = (path) => !/^(lock|.*\.git|.*-shm)$/.test(basename(path));
await cp(stateDirectory, destination, { recursive: true, filter: isKept });

// These two are gone again at once while a chat is open, so they are written into the copy.
await lossNote(join(destination, "threads", idOf("sqlite"))).set();
const paths = await readdir(destination, { recursive: true });
const mirror = paths.find((path) => basename(path) === "mirror" && !path.includes("joined"));
await saveDecisions(join(destination, mirror), [{ kind: "keep_out", path: "Drafts" }]);

const sessions = [...chats, joined, member, { session: bos }].map(({ session }) => session);
await Promise.all(sessions.map((session) => session.close({ timeoutMs: 0 })));
await rm(root, { recursive: true });
