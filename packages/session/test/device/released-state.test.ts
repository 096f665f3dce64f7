import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { recordSchema } from "@delta-bridge/acp-records";
import { savedStateDirectory } from "@delta-bridge/fixtures";
import { inspectStore } from "@delta-bridge/outbox";
import { expect, it } from "vitest";
import { automaticRecording, listThreads } from "../../src/index.ts";
import { storeAt } from "../../src/record/storage.ts";
import { createAgent, createWorld } from "../world.ts";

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

it.each(await readdir(savedStateDirectory))(
  "opens the state that %s left, whole",
  async (version) => {
    const world = createWorld({ signedOut: true });
    const { stateDirectory } = world;
    await cp(join(savedStateDirectory, version), stateDirectory, { recursive: true });

    const threads = await listThreads({ stateDirectory });
    expect(threads.map(({ chatId }) => chatId).sort()).toEqual(["file", "sqlite"]);
    for (const { id, chatId: store, ...listed } of threads) {
      const thread = {
        visibility: "organization",
        invited: ["cy@example.com"],
        directory: "/tmp/vault",
      };
      expect(listed).toMatchObject({ thread, title: `Kept in ${store}`, unsent: 5, problem: null });
      const directory = join(stateDirectory, "threads", id);
      const [child] = await readdir(join(directory, "children"));
      expect(await unsentIn({ store, directory })).toEqual([
        "6 running",
        "7 Unsent 猫",
        "8 in_progress",
      ]);
      expect(await unsentIn({ store, directory: join(directory, "children", child) })).toEqual([
        "1 running",
        "2 Look",
      ]);

      // Opening closes the two turns and the one call that were left open.
      const session = await world.open(createAgent({ chatId: store, subscribe: undefined }), {
        scope: "vault",
      });
      expect(session.state.thread).toMatchObject(thread);
      expect(session.state.files).toMatchObject({ kind: "outdated", directory: "/tmp/vault" });
      expect(await session.close()).toEqual({ unsent: 8 });
    }

    const folder = { stateDirectory, directory: "/tmp/vault" };
    expect(await automaticRecording({ ...folder, scope: "vault" }).mode()).toBe("private");
  },
);
