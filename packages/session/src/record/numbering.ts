import { setImmediate } from "node:timers/promises";
import { encodeRecord, type AgentEvent, type Update } from "@delta-bridge/acp-records";
import type { Outbox } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { outgoingFor, type SubagentVoice } from "../privacy/outgoing.ts";
import { createQueue } from "../queue.ts";
import { isPlanOrNotice, nextPlan, recordsFor, stepsOf } from "./plans.ts";
import { advance, type Progress, type Step } from "./progress.ts";

/** After this long, the person who asked for a turn may no longer mean to take the thread. */
const TURN_FRESH_FOR_MS = 30_000;
/** Cleaning runs on the UI thread, and lets it draw this often. */
const SLICE_MS = 4;
/** Parsing an output this long has already held the UI thread, so cleaning it waits for the next tick. */
const LONG_OUTPUT_CHARS = 256 * 1024;

/** One `setImmediate` is not enough: after a timer or a read, it runs in the same turn of the loop. */
const nextLoopTurn = () => setImmediate().then(() => setImmediate());

interface WriteOptions {
  /** False for history. Default: true. */
  live?: boolean;
  /** How far the history is exported, with these events. */
  cursor?: string | undefined;
  /** Writes that are given the same symbol share what was read from the disk. */
  diskView?: symbol;
  /** Keeps them out of the turn that is open, if one is. */
  outsideTurn?: boolean;
  /** What must happen before they are numbered. It must not reject. */
  after?: Promise<void> | undefined;
}

export interface Numbering {
  readonly progress: Progress;
  readonly nextSequence: number;
  /**
   * Cleans, numbers and saves events in one transaction, and resolves to the number of records.
   * `compose` runs once all earlier writes are numbered, so it sees their progress.
   */
  write(compose: (progress: Progress) => AgentEvent[], options?: WriteOptions): Promise<number>;
  /** Numbers and saves updates that were cleaned before, as history, with more progress. */
  repeat(updates: Update[], changes: Partial<Progress>): Promise<void>;
  /** Resolves once every write so far is in the outbox, to the progress at that point. */
  settled(): Promise<Progress>;
  /** Leaves a marker in the thread for updates that were lost somewhere else. */
  markLoss(): Promise<void>;
  /** Whether updates were dropped that no marker stands for yet. */
  readonly owesMarker: boolean;
  isRecentTurn(sequence: number): boolean;
  /** Whether a write that failed with this error is numbered all the same, and waits in memory. */
  isWaitingOn(error: unknown): boolean;
}

export interface NumberingOptions {
  outbox: Pick<Outbox, "nextSequence" | "isFull" | "append">;
  progress: Progress;
  subagent: SubagentVoice | undefined;
  /** Hears after each save whether all so far is on disk, with a marker for whatever is not. */
  onSaved?: (isAllSafe: boolean) => void;
  /** Hears of new records once they are numbered. */
  onNumbered?: (updates: Update[]) => void;
  /** Hears what was masked, withheld or cut. */
  onFindings?: (findings: string[]) => void;
}

/** What one write has cleaned, and the plan after it. */
interface Batch {
  updates: Update[];
  plan: Step[] | undefined;
  takesPlans: boolean;
}

/** The only way into an outbox: takes what may leave of each event, numbers it, and saves it. */
export function createNumbering(context: Context, options: NumberingOptions): Numbering {
  const { clock, contract } = context;
  const { outbox, subagent, onSaved, onFindings } = options;
  const outgoing = outgoingFor(context, subagent);
  const inOrder = createQueue();
  const turnStarts = new Map<number, number>();
  let { progress } = options;
  let dropped = 0;
  let isLossUnmarked = false;
  let saveFailure: unknown;

  /** Updates `progress` first, so that the outbox's listeners see it, and undoes that on a refusal. */
  function save(lines: string[], after: Progress): Promise<void> {
    const first = outbox.nextSequence;
    const before = progress;
    progress = after;
    const saved = outbox.append({ lines, progress });
    if (outbox.nextSequence < first + lines.length) progress = before;
    else saved.catch((error: unknown) => (saveFailure = error));
    saved.then(
      () => onSaved?.(dropped === 0 && !isLossUnmarked),
      () => onSaved?.(false),
    );
    return saved;
  }

  async function clean(events: AgentEvent[], { live = true, diskView }: WriteOptions) {
    const updates: Update[] = [];
    let { plan } = progress;
    let since = performance.now();
    for (const event of events) {
      const isLong = event.type === "tool_result" && event.output.length > LONG_OUTPUT_CHARS;
      if (isLong || performance.now() - since > SLICE_MS) {
        await nextLoopTurn();
        since = performance.now();
      }
      const isPlan = event.type === "plan" || event.type === "plan_step";
      const entries = isPlan ? nextPlan(plan ?? [], event) : undefined;
      if (isPlan && !entries) continue;
      const whole: AgentEvent = entries ? { type: "plan", entries } : event;
      const { update, findings } = await outgoing.prepare(whole, { live, diskView });
      if (update) updates.push(update);
      if (update?.sessionUpdate === "plan_update")
        plan = stepsOf(update).map((step, at) => ({ ...step, id: entries?.[at]?.id }));
      onFindings?.(findings);
    }
    return { updates, plan };
  }

  /** While the disk fails, memory holds only so much. A turn can still be closed. */
  function fitting(updates: Update[]): Update[] {
    if (outbox.isFull) {
      const kept = updates.filter(({ sessionUpdate }) => sessionUpdate === "state_update");
      dropped += updates.length - kept.length;
      return kept;
    }
    if (dropped === 0 && !isLossUnmarked) return updates;
    const amount = isLossUnmarked ? "Some updates may be" : `${dropped} updates are`;
    const text = `[${amount} missing here: the sender's disk could not be written.]`;
    dropped = 0;
    isLossUnmarked = false;
    const messageId = `missing:${outbox.nextSequence}`;
    return [
      { sessionUpdate: "agent_message", messageId, content: [{ type: "text", text }] },
      ...updates,
    ];
  }

  function append({ updates, plan, takesPlans }: Batch, { cursor, outsideTurn }: WriteOptions) {
    let after: Progress = { ...progress, plan };
    const lines: string[] = [];

    function number(update: Update) {
      const sequence = outbox.nextSequence + lines.length;
      const next = advance(after, update, sequence);
      const turnSequence = outsideTurn ? undefined : next.turnSequence;
      if (turnSequence === sequence) turnStarts.set(sequence, clock.now());
      lines.push(encodeRecord({ sequence, turnSequence, update }));
      after = next.progress;
    }

    for (const update of updates) {
      if (update.sessionUpdate === "session_info_update" && update.title === after.title) continue;
      const sequence = outbox.nextSequence + lines.length;
      const records = recordsFor(update, { progress: after, sequence, takesPlans });
      after = { ...after, checklist: records.checklist };
      records.updates.forEach(number);
    }
    if (cursor !== undefined) after = { ...after, cursor };
    else if (lines.length === 0) return Promise.resolve(0);
    const saved = save(lines, after);
    options.onNumbered?.(updates);
    return saved.then(() => lines.length);
  }

  const numbering: Numbering = {
    get progress() {
      return progress;
    },
    get nextSequence() {
      return outbox.nextSequence;
    },
    async write(compose, options = {}) {
      const { saved } = await inOrder(async () => {
        const { live = true, after } = options;
        if (after) await after;
        const { updates, plan } = await clean(compose(progress), options);
        const takesPlans = live && updates.some(isPlanOrNotice) && (await contract.takesPlans());
        const batch = { updates: live ? fitting(updates) : updates, plan, takesPlans };
        // Wrapped, so that the next write does not wait for this one's sync but shares it.
        return { saved: append(batch, options) };
      });
      return saved;
    },
    async repeat(updates, changes) {
      const { saved } = await inOrder(() => {
        const first = outbox.nextSequence;
        const lines = updates.map((update, index) =>
          encodeRecord({ sequence: first + index, update }),
        );
        return { saved: save(lines, { ...progress, ...changes }) };
      });
      await saved;
    },
    async markLoss() {
      isLossUnmarked = true;
      await numbering.write(() => []);
    },
    get owesMarker() {
      return dropped > 0 || isLossUnmarked;
    },
    settled: () => inOrder(() => progress),
    isWaitingOn: (error) => error === saveFailure,
    isRecentTurn: (sequence) =>
      clock.now() - (turnStarts.get(sequence) ?? -Infinity) <= TURN_FRESH_FOR_MS,
  };
  return numbering;
}
