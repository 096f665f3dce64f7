import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import type { Computer, Emulator, ReceivedRecord } from "@delta-bridge/delta-emulator";
import { fileStore, inspectStore } from "@delta-bridge/outbox";
import { sqliteStore } from "@delta-bridge/outbox/sqlite";
import { readThread, type StoreKind } from "@delta-bridge/session";
import { marksIn } from "./marks.ts";

/** The unsent records of every outbox in a state folder. */
export async function savedLines(stateDirectory: string, store: StoreKind): Promise<string[]> {
  const lines: string[] = [];
  for (const path of await readdir(stateDirectory, { recursive: true })) {
    if (basename(path) !== "outbox") continue;
    const open = { file: fileStore, sqlite: sqliteStore }[store];
    const saved = await inspectStore(open({ directory: join(stateDirectory, path) }));
    for await (const { line } of saved.records()) lines.push(line);
    await saved.close();
  }
  return lines;
}

/** What a watch shows there, under that computer's assumptions. */
export const seenOn = async (computer: Computer, thread: string) =>
  (await readThread(thread, { delta: createDeltaCli(computer.inProcess) })).items();

export interface Shown {
  /** The marks of the items that a thread must show, in the order in which they were said. */
  owed: string[];
  items: readonly { content?: unknown }[];
  records: ReceivedRecord[];
}

/**
 * Requires each item once and in order, and returns how many came late. What Delta fenced after a
 * crash is numbered anew, and so follows the records that had their numbers by then.
 */
export function checkShown({ owed, items, records }: Shown): number {
  const shown = items.flatMap(({ content }) => [...new Set(marksIn(content))]);
  const doubles = shown.filter((id, index) => shown.indexOf(id) !== index);
  assert(doubles.length === 0, `Shown twice: ${doubles.join()}`);
  const missing = owed.filter((id) => !shown.includes(id));
  assert(missing.length === 0, `Not shown: ${missing.join()}`);

  const fenced = new Set(marksIn(records.filter(({ disposition }) => disposition === "fenced")));
  const begun = records
    .filter(({ disposition, turnSequence }) => disposition === "recorded" && turnSequence)
    .map(({ update }) => update);
  function placeOf(id: string) {
    if (!fenced.has(id) || begun.some(({ toolCallId }) => toolCallId === id)) return "in place";
    // Whether a message replaces its draft in a turn or follows it, is not known.
    return begun.some(({ messageId }) => messageId === id) ? id : "recorded again";
  }
  for (const said of Map.groupBy(owed, placeOf).values()) {
    const order = shown.filter((id) => said.includes(id));
    assert(order.join() === said.join(), `Said as ${said.join()}, shown as ${order.join()}`);
  }
  const isLate = (id: string, index: number) =>
    fenced.has(id) && owed.slice(index).some((next) => shown.indexOf(next) < shown.indexOf(id));
  return owed.filter(isLate).length;
}

/** Requires that Delta has refused no record as invalid, and that no turn of Ada's still runs. */
export async function checkAtRest(emulator: Emulator, thread: string) {
  const refused = emulator.rejections(thread).filter(({ code }) => code === "invalid_record");
  assert(refused.length === 0, `Delta refused a record: ${refused[0]?.message}`);

  const delta = createDeltaCli(emulator.computer("ada").inProcess);
  const producers = new Map(emulator.records(thread).map((each) => [each.externalId, each.source]));
  for (const [externalId, source] of producers) {
    const turn = (await delta.status(thread, { source, externalId })).producer?.turn;
    assert(turn?.status !== "running", `Turn ${turn?.sequence} was left running`);
  }
}
