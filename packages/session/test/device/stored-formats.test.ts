import { globSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { recordSchema } from "@delta-bridge/acp-records";
import { savedStateDirectory } from "@delta-bridge/fixtures";
import { openMirror } from "@delta-bridge/folder-mirror";
import { inspectStore } from "@delta-bridge/outbox";
import { describe, expect, it, onTestFinished } from "vitest";
import { readEdits } from "../../src/device/edits.ts";
import { directoryOfScope } from "../../src/device/scopes.ts";
import {
  automaticRecording,
  listFolders,
  listThreads,
  scopedValue,
  trackUnread,
} from "../../src/index.ts";
import { storeAt } from "../../src/record/storage.ts";
import { read, write } from "../files/support.ts";
import { createAgent, createWorld } from "../world.ts";

// fixtures/README.md says what each saved folder holds.

async function copyOf(version) {
  const world = createWorld({ signedOut: true });
  await cp(join(savedStateDirectory, version), world.stateDirectory, { recursive: true });
  return world;
}

async function unsentIn(storage) {
  const saved = await inspectStore(storeAt(storage));
  const records = await Array.fromAsync(saved.records()).finally(() => saved.close());
  return records
    .map(({ line }) => recordSchema.parse(JSON.parse(line)))
    .map(
      ({ sequence, update }) =>
        `${sequence} ${update.state ?? update.status ?? update.content[0].text}`,
    );
}

const VAULT = "/tmp/ada/vault";
const audience = { visibility: "organization", invited: ["cy@example.com"] };

describe.each([
  { version: "v1", scope: "vault", next: { file: 6, sqlite: 6 } },
  { version: "v2", scope: VAULT, next: { file: 14, sqlite: 6 } },
])("the saved state $version", ({ version, scope, next }) => {
  it.each(["file", "sqlite"])(
    "has a chat and its unsent records in the %s store",
    async (store) => {
      const world = await copyOf(version);
      const { stateDirectory } = world;
      const threads = await listThreads({ stateDirectory });
      const { id, ...listed } = threads.find(({ chatId }) => chatId === store);
      const title = `Kept in ${store}`;
      expect(listed).toMatchObject({ thread: audience, title, unsent: 5, problem: null });

      const directory = join(stateDirectory, "threads", id);
      const [child] = globSync(join(directory, "children/*"));
      expect(await unsentIn({ store, directory })).toEqual(
        ["running", "Unsent 猫", "in_progress"].map((text, n) => `${next[store] + n} ${text}`),
      );
      expect(await unsentIn({ store, directory: child })).toEqual(["1 running", "2 Look"]);

      const session = await world.open(createAgent({ chatId: store, subscribe: undefined }), {
        scope,
      });
      expect(session.state.thread).toMatchObject(audience);
      if (version === "v1")
        expect(session.state.files).toMatchObject({ kind: "outdated", directory: "/tmp/vault" });
      // Opening closes the two turns and the call that were left open, and marks a possible loss.
      const markers = version === "v2" && store === "sqlite" ? 1 : 0;
      expect(await session.close({ timeoutMs: 0 })).toEqual({ unsent: 8 + markers });
    },
  );

  it("has the choice about automatic recording", async () => {
    const { stateDirectory, directory } = await copyOf(version);
    expect(await automaticRecording({ stateDirectory, directory, scope }).mode()).toBe("private");
  });
});

describe("what only v2 stores", () => {
  it("has a joined chat, the vault's place, its edits and its read marks", async () => {
    const world = await copyOf("v2");
    const { stateDirectory, delta } = world.optionsOf("ada");
    const threads = await listThreads({ stateDirectory });
    const [shared, joined] = ["file", "joined"].map((id) => threads.find((t) => t.chatId === id));
    expect(joined).toMatchObject({ thread: { role: "member" }, unsent: 0, problem: null });
    expect(await directoryOfScope(stateDirectory, VAULT)).toBe(VAULT);
    expect(await readEdits(stateDirectory, { key: VAULT })).toMatchObject([
      { path: `${VAULT}/Launch/Plan.md`, externalId: shared.id },
    ]);

    const marks = scopedValue({ stateDirectory, scope: VAULT, name: `unread:${shared.thread.id}` });
    expect(await marks.read()).toMatchObject({ read: [expect.stringMatching(/^comment_/)] });
    const logged = await read(stateDirectory, "log.jsonl");
    const tracker = trackUnread({ delta, stateDirectory, scope: VAULT, onChange() {} });
    await tracker.refresh();
    expect(tracker.threads).toHaveLength(3);
    await tracker.close();
    // Marks that the tracker cannot read would be logged.
    expect(await read(stateDirectory, "log.jsonl")).toBe(logged);
  });

  it("has a shared folder and a joined one", async () => {
    const { stateDirectory } = await copyOf("v2");
    const folders = await listFolders({ stateDirectory });
    const connected = { status: "connected", problem: null };
    expect(folders).toMatchObject([
      { ...connected, role: "member", held: [] },
      { ...connected, role: "owner", held: [{ path: "Pay.md", direction: "out" }] },
    ]);
  });

  it("has a mirror's merge base, its earlier version and a decision that waits", async () => {
    const { stateDirectory, directory } = await copyOf("v2");
    const [checkout] = globSync(join(stateDirectory, "mirrors/*/*/checkout/Launch"));
    const folder = await write(join(directory, "Launch"), { "Plan.md": "mine\none\ntwo\nTHREE\n" });
    await write(checkout, { "Plan.md": "one\ntheirs\ntwo\nTHREE\n" });
    const pass = () => ({ kind: "pass" });
    const mirror = await openMirror({
      ...{ folder, checkout, mustExist: true, keepVersionsDays: 100_000 },
      stateDirectory: join(checkout, "../../mirror"),
      versionsDirectory: join(checkout, "../../../versions"),
      gate: { byPath: (_, queries) => queries.map(pass), byContent: pass },
    });
    onTestFinished(() => mirror.close());

    const [{ id }] = await mirror.versions.list();
    expect(Buffer.from(await mirror.versions.read(id)).toString()).toBe("one\ntwo\nthree\n");
    await mirror.sync();
    expect(await read(folder, "Plan.md")).toBe("mine\none\ntheirs\ntwo\nTHREE\n");
    expect(mirror.state.keptOut).toEqual(["Drafts"]);
  });
});
