import type { DeltaCli } from "@delta-bridge/delta-cli";
import { systemClock } from "@delta-bridge/outbox";
import { findOrganization } from "../connect/teams.ts";
import { explain, isPassing } from "../problems.ts";
import { word } from "./answers.ts";
import { FILES } from "./file-questions.ts";
import { isAsExpected, UNTRIED, type ProbeFinding, type ProbeReport } from "./report.ts";
import { Scratch } from "./scratch.ts";
import { RECORDS, THREAD, TURNS, VALUES } from "./thread-questions.ts";
import { Trial, type Question } from "./trial.ts";
import { WATCHING } from "./watch-questions.ts";

/** What the user must be told, and agree to, before `probeDelta` is called. */
export const PROBE_NOTICE = {
  makes:
    "The probe finds out how your Delta behaves, for a bug report. It makes one private thread in your selected organization and one temporary folder, and can take a few minutes.",
  sends:
    "It sends made-up messages and files, and the temporary folder's path. None of your notes, chats or other threads is touched. Delta makes its own copy of the folder, and may run a script of ours there that writes one file.",
  keeps:
    "Delta keeps a thread for ever: you can archive it, but cannot delete it from Delta's servers yourself. The folder is deleted afterwards.",
  reports: "The report has no names, paths, ids or links, and is not sent anywhere.",
} as const;

/** Options of `probeDelta`. */
export interface ProbeOptions {
  /** Stops the probe, which then cleans up and reports what it has found so far. */
  signal?: AbortSignal;
  /** Called as each question begins. `number` counts from 1. */
  onQuestion?: (question: { id: string; topic: string; number: number; total: number }) => void;
  /** The ids of the questions to ask, beside `create`. By default, all. */
  only?: readonly string[];
  /** How long one question may take. Default: 60,000. */
  timeoutMs?: number;
  /** How long to wait before concluding that something does not happen. Default: 5,000. */
  settleMs?: number;
}

const TOPICS = {
  "A new thread": THREAD,
  Records: RECORDS,
  "ACP values": VALUES,
  Turns: TURNS,
  Watching: WATCHING,
  Files: FILES,
};

const ATTEMPTS = 3;

async function answerOf(
  question: Question,
  scratch: Scratch,
  settleMs: number,
  signal: AbortSignal,
) {
  for (let attempt = 1; ; attempt++) {
    const trial = new Trial(scratch, settleMs, signal);
    try {
      return await question.ask(trial);
    } catch (error) {
      if (attempt === ATTEMPTS || !isPassing(error)) throw error;
    } finally {
      await trial.end();
    }
    await systemClock.sleep(settleMs / 5, signal);
  }
}

/**
 * Finds out how this Delta behaves, using one private thread and one temporary folder. It throws
 * only if Delta is not ready to share, and has then created nothing. Every process that it starts
 * has ended when it returns.
 */
export async function probeDelta(
  delta: DeltaCli,
  options: ProbeOptions = {},
): Promise<ProbeReport> {
  const { signal = new AbortController().signal, timeoutMs = 60_000, settleMs = 5000 } = options;
  const { contract } = await delta.locate({ signal });
  const scratch = new Scratch(delta, (await findOrganization(delta, undefined, { signal })).id);
  const questions = Object.entries(TOPICS)
    .flatMap(([topic, list]) => list.map((question) => ({ ...question, topic })))
    .filter(({ id }) => id === "create" || (options.only?.includes(id) ?? true));
  const skipped = (why: string) => ({ status: "skipped", why }) as const;

  async function outcomeOf(question: Question & { topic: string }, index: number) {
    const { id, topic, contract: needed = 0 } = question;
    if (signal.aborted) return skipped("the probe was stopped");
    if (index > 0 && !scratch.thread) return skipped("there is no thread");
    if (contract < needed) return skipped(`it needs contract ${needed}`);
    options.onQuestion?.({ id, topic, number: index + 1, total: questions.length });
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      const answer = await answerOf(
        question,
        scratch,
        settleMs,
        AbortSignal.any([signal, deadline]),
      );
      return { status: "answered", answer } as const;
    } catch (error) {
      if (options.signal?.aborted) return skipped("the probe was stopped");
      const code = deadline.aborted ? "timeout" : word(explain(error).code);
      return { status: "failed", code } as const;
    }
  }

  const findings: ProbeFinding[] = [];
  let remains: string[];
  try {
    for (const [index, question] of questions.entries()) {
      const { id, topic, text, expected } = question;
      findings.push({ id, topic, question: text, expected, ...(await outcomeOf(question, index)) });
    }
  } finally {
    remains = await scratch.remove();
  }
  return {
    contract,
    platform: `${process.platform} ${process.arch}`,
    ok: findings.every(isAsExpected),
    isStopped: signal.aborted,
    findings,
    untried: UNTRIED,
    remains,
  };
}
