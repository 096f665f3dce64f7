import assert from "node:assert/strict";
import type { Emulator, ReceivedRecord } from "@delta-bridge/delta-emulator";
import type { Clock } from "@delta-bridge/outbox";
import type { AgentEvent } from "@delta-bridge/session";
import { checkAtRest, checkShown, seenOn } from "../checks.ts";
import { marksIn } from "../marks.ts";
import type { Run } from "../run.ts";
import { idOf, type Stops } from "./stops.ts";
import type { Request } from "./wire.ts";

const FRESH_FOR_MS = 30_000;

/** `unsure` is while the user's last request is under way, or after it has failed. */
export type Consent = "given" | "withheld" | "unsure";

type Sent = Pick<ReceivedRecord, "externalId" | "sequence" | "line" | "update">;
type Attempt = Sent & { atMs: number; meetsRival: boolean };

const keyOf = ({ externalId, sequence }: Pick<Sent, "externalId" | "sequence">) =>
  `${externalId}#${sequence}`;
const isRunning = ({ update }: Sent) => update.state === "running";

/** Tracks what was said and sent, apart from the product, and checks the threads against that. */
export function createOracle(emulator: Emulator, clock: Clock, stops: Stops, { count }: Run) {
  /** Finished items that were said with consent, in order, and whose they are. */
  const said = new Map<string, { speaker: string }>();
  const saidAt = new Map<string, number>();
  const unsaved = new Set<string>();
  const partlyWithheld = new Set<string>();
  const openCalls = new Set<string>();
  /** Calls from before a stop. A result cannot go out without its call, and the call must not. */
  const cutCalls = new Set<string>();
  const attempts: Attempt[] = [];
  const discarded: Sent[] = [];
  const takenOver = new Set<string>();
  const endedByCrash = new Set<string>();
  const commands: string[] = [];
  /** How many attempts came before the latest stop, which drops those that Delta had not taken. */
  let attemptsAtStop = 0;
  let stopCount = 0;
  let hasStoppedRival = false;
  let turnsBeforeRival: number | undefined;

  const root = () => emulator.threads()[0]?.threadId ?? "";
  const ownTurns = () =>
    emulator.records(root()).filter((each) => isRunning(each) && each.disposition === "recorded");
  const latestTurn = () => ownTurns().slice(-1).map(keyOf);
  const isRivalWorking = () => turnsBeforeRival === ownTurns().length;
  const onDiscard = () => void discarded.push(...emulator.computer("ada").pendingRecords(root()));

  function checkRecords(received: ReceivedRecord[]) {
    const lines = new Map<string, string>();
    for (const each of [...attempts, ...received]) {
      const first = lines.get(keyOf(each)) ?? each.line;
      assert(first === each.line, `A record changed from ${first} to ${each.line}`);
      lines.set(keyOf(each), first);
    }
    const arrived = new Set([...received, ...discarded].map(keyOf));
    // After a discard the chat may go on under a new id, and its items are looked for there.
    const abandoned = new Set(discarded.map(({ externalId }) => externalId));
    for (const each of attempts.slice(attemptsAtStop)) {
      if (abandoned.has(each.externalId)) continue;
      assert(arrived.has(keyOf(each)), `Never received: ${each.line}`);
    }
  }

  function checkTurnStarts() {
    for (const { externalId, sequence, atMs, meetsRival } of attempts.filter(isRunning)) {
      const nextKey = keyOf({ externalId, sequence: sequence + 1 });
      // The script names a turn's first item after its origin. A crash may have cut that item off.
      const id = attempts.find((each) => keyOf(each) === nextKey)?.update.messageId;
      if (id === undefined || id.startsWith("task")) continue;
      assert(id.startsWith("person"), `Rule 6: ${id} took the thread`);
      const waitedMs = atMs - (saidAt.get(id) ?? 0);
      if (waitedMs <= FRESH_FOR_MS) continue;
      assert(!meetsRival, `Rule 6: ${id} was sent into a teammate's turn after ${waitedMs} ms`);
      count("turns sent after more than 30 s");
    }
  }

  async function checkItems(received: ReceivedRecord[], threads: string[]) {
    const lost = received.filter(
      ({ disposition, externalId, turnSequence }) =>
        disposition === "fenced" &&
        takenOver.has(keyOf({ externalId, sequence: turnSequence ?? 0 })),
    );
    const excused = new Set(marksIn([...lost, ...discarded]));
    const ada = emulator.computer("ada");
    const items = (await Promise.all(threads.map((thread) => seenOn(ada, thread)))).flat();
    for (const [, own] of Map.groupBy(said, ([, { speaker }]) => speaker)) {
      const owed = own.map(([id]) => id).filter((id) => !excused.has(id));
      count("items shown late after a crash", checkShown({ owed, items, records: received }));
      count("items", owed.length);
    }
    count("items fenced by a takeover or discarded", excused.size);
  }

  return {
    root,
    isRivalWorking,
    onDiscard,
    onEvent(event: AgentEvent, consent: Consent) {
      if (!("id" in event)) return;
      saidAt.set(event.id, clock.now());
      stops.note(idOf(event) ?? event.id);
      if (consent !== "given") partlyWithheld.add(event.id);
      if (partlyWithheld.has(event.id)) return;
      const { type } = event.type === "subagent" ? event.event : event;
      if (type === "tool_call") openCalls.add(idOf(event) ?? event.id);
      for (const id of marksIn(event)) {
        openCalls.delete(id);
        if (cutCalls.has(id)) continue;
        said.set(id, { speaker: event.type === "subagent" ? event.id : "agent" });
        unsaved.add(id);
      }
    },
    /** Returns what to call if the post succeeds. */
    onPost(id: string) {
      const before = stopCount;
      stops.note(id);
      return () => {
        if (stopCount === before) said.set(id, { speaker: id });
      };
    },
    /** Items that Delta has accepted must still show in the thread. */
    onStop() {
      const taken = emulator
        .threads()
        .flatMap(({ reference }) => [
          ...emulator.records(reference),
          ...emulator.computer("ada").pendingRecords(reference),
        ])
        .filter(({ disposition }) => disposition === "recorded");
      const kept = new Set(marksIn(taken));
      const dropped = [...said.keys()].filter((id) => !kept.has(id));
      for (const id of dropped) said.delete(id);
      count("items not taken at a stop", dropped.length);
      for (const id of openCalls) cutCalls.add(id);
      attemptsAtStop = attempts.length;
      stopCount++;
    },
    /** All that was finished by now must have been saved. */
    onSettled: () => unsaved.clear(),
    /** The very last words may die with the process, unless the outbox has accepted them. */
    onCrash(saved: string[], isNoticed: boolean) {
      const accepted = marksIn([saved, attempts]);
      for (const id of unsaved) if (!accepted.includes(id)) said.delete(id);
      if (isNoticed) latestTurn().forEach((key) => endedByCrash.add(key));
    },
    onTakeover({ goesOn }: { goesOn: boolean }) {
      for (const key of latestTurn()) if (!endedByCrash.has(key)) takenOver.add(key);
      turnsBeforeRival = goesOn ? ownTurns().length : undefined;
    },
    onRivalDone: () => void (turnsBeforeRival = undefined),
    onLaunch({ args, input }: Request) {
      const command = args.join(" ");
      commands.push(`${command}\n${input}`);
      if (args.includes("discard")) onDiscard();
      if (args.includes("stop") && args.includes(root()))
        hasStoppedRival ||= emulator.threads()[0]?.runningTurn?.user === "bo";
      if (!args.includes("append")) return;
      const externalId = /--external-id[= ](\S+)/.exec(command)?.[1] ?? "";
      stops.onOffered([externalId]);
      stops.note(externalId);
      const meetsRival = input.includes('"running"') && isRivalWorking();
      for (const line of input.trimEnd().split("\n")) {
        const { sequence, update } = JSON.parse(line) as Sent;
        stops.onOffered([update.messageId, update.toolCallId, ...marksIn(update)]);
        attempts.push({ externalId, sequence, update, line, atMs: clock.now(), meetsRival });
      }
    },

    async check() {
      const leak = commands.find((command) => command.includes("unsaid"));
      assert(leak === undefined, `Rule 1: this left without consent: ${leak}`);
      stops.check();
      assert(!hasStoppedRival, "A stop was sent into a teammate's turn");
      // A fork has no link, and is a copy.
      const threads = emulator.threads().filter(({ url, parent }) => url ?? parent);
      assert(threads.filter(({ url }) => url).length === 1, "There is not exactly one thread");
      const references = threads.map(({ reference }) => reference);
      const received = references.flatMap((thread) => emulator.records(thread));
      checkRecords(received);
      checkTurnStarts();
      await checkItems(received, references);
      for (const thread of references) await checkAtRest(emulator, thread);
      count("records sent", attempts.length);
      count("records sent again", attempts.length - new Set(attempts.map(keyOf)).size);
    },
  };
}
