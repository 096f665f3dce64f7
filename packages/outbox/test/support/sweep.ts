import { expect } from "vitest";
import { openOutbox } from "../../src/index.ts";
import { recordsOf, systemError, until } from "./setup.ts";

const lineAt = (sequence) => `line ${sequence} `.padEnd(sequence % 3 === 1 ? 400 : 20, ".");
const linesFrom = (first, count) => Array.from({ length: count }, (_, n) => lineAt(first + n));
const quickClock = { now: () => 0, sleep: () => new Promise((wake) => setImmediate(wake)) };

/** Counts operations, and says which of them are to fail. */
function faultPlan(failAt, { lasts, acts }) {
  let count = 0;
  return {
    error: systemError("EIO"),
    /** Whether the failing operation takes effect before it reports its failure. */
    acts,
    fails: () => (lasts ? ++count >= failAt : ++count === failAt),
    get hasFailed() {
      return count >= failAt;
    },
  };
}

/** Three runs of a program. Each appends twice, and delivers only some, so that the next reopens on a backlog. */
async function tellStory(machine, plan, lasts) {
  const known = { confirmed: 0, received: 0 };
  const sent = [];
  const crashes = [];
  const crashNow = () => crashes.push(...machine.crash().map((store) => ({ store, ...known })));

  for (const quota of [1, 4, Infinity]) {
    async function send(records) {
      const taken = records.filter(({ sequence }) => sequence <= quota);
      sent.push(...records);
      known.received = Math.max(known.received, taken.at(-1)?.sequence ?? 0);
      const failure = { error: new Error("Enough"), retryable: false };
      return { acknowledged: taken.length, ...(taken.length < records.length && { failure }) };
    }
    const options = { send, clock: quickClock, maxBatchBytes: 450 };
    const open = () => openOutbox({ store: machine.store(), ...options });
    const isPlanned = (error) => void expect([error, error.cause]).toContain(plan.error);
    const outbox = (await open().catch(isPlanned)) ?? (await open().catch(isPlanned));
    if (!outbox) break;

    for (const count of [2, 1]) {
      const last = outbox.nextSequence + count - 1;
      const saved = outbox.append({ lines: linesFrom(outbox.nextSequence, count), progress: last });
      await saved.then(() => (known.confirmed = last), isPlanned);
      if (machine.crashesCheaply && plan.hasFailed && !lasts) crashNow();
    }
    // Nobody calls retry(): a passing fault has to end by itself.
    await until(outbox, () => {
      const { kind, resumes } = outbox.delivery;
      return kind === "idle" || (kind === "paused" && (lasts || !resumes));
    });
    await outbox.close().then(() => (known.confirmed = outbox.nextSequence - 1), isPlanned);
    if (machine.crashesCheaply && plan.hasFailed && !lasts) crashNow();
  }
  crashNow();

  expect(sent.filter(({ sequence, line }) => line !== lineAt(sequence))).toEqual([]);
  if (!lasts) expect(known).toEqual({ confirmed: 9, received: 9 });
  return crashes;
}

async function expectWhole({ store, confirmed, received }) {
  const { nextSequence, acknowledged, progress = "0" } = await store.open();
  const records = await store.read(Infinity);
  await store.close();
  const last = nextSequence - 1;
  expect(last, "the last record kept").toBeGreaterThanOrEqual(Math.max(confirmed, received));
  expect(acknowledged, "the last record deleted").toBeLessThanOrEqual(received);
  expect({ progress, records }).toEqual({
    progress: String(last),
    records: recordsOf(acknowledged + 1, ...linesFrom(acknowledged + 1, last - acknowledged)),
  });
}

export const faults = [
  { name: "once, without acting", lasts: false, acts: false },
  { name: "once, after acting", lasts: false, acts: true },
  { name: "from then on", lasts: true, acts: false },
];

/**
 * Fails the first operation of the story, then the second, until none is left, and checks every
 * store that a crash could leave. Resolves to the number of operations.
 */
export async function sweep(createMachine, fault) {
  for (let failAt = 1; ; failAt++) {
    const plan = faultPlan(failAt, fault);
    const machine = createMachine(plan);
    try {
      for (const crash of await tellStory(machine, plan, fault.lasts)) await expectWhole(crash);
    } catch (cause) {
      throw new Error(`With operation ${failAt} failing: ${cause.message}`, { cause });
    } finally {
      machine.dispose?.();
    }
    if (!plan.hasFailed) return failAt - 1;
  }
}
