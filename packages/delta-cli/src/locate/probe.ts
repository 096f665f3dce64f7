import { DeltaCliError } from "../error.ts";
import { capture, type Executable } from "../process/child.ts";
import { startDeadline } from "../process/deadline.ts";
import { readAnswer, run } from "../process/run.ts";
import { contractRange } from "../schemas/common.ts";

/** The versions of Delta's CLI contract that this package speaks. */
const SUPPORTED_CONTRACTS = { min: 8, max: 13 } as const;

const PROBE_TIMEOUT_MS = 30_000;
const CONTRACT = { name: "thread contract" };

/** The contract to speak with this program. Throws if it is not a Delta that we can use. */
export async function probe(executable: Executable, outer: AbortSignal): Promise<number> {
  const { signal, release } = startDeadline(executable.path, PROBE_TIMEOUT_MS, outer);
  try {
    const offered = await readAnswer(
      CONTRACT,
      contractRange,
      run(executable, CONTRACT, { signal }),
    );
    return negotiate(executable.path, offered);
  } catch (error) {
    const unanswered =
      error instanceof DeltaCliError &&
      ["bad_output", "invalid_invocation", "limit_exceeded"].includes(error.code);
    throw unanswered ? await identify(executable, error, signal) : error;
  } finally {
    release();
  }
}

function negotiate(path: string, offered: { min: number; max: number }): number {
  const { min, max } = SUPPORTED_CONTRACTS;
  if (offered.max < min) {
    const message = `Delta at ${path} is too old: it speaks contract ${offered.max} at most, and ${min} or later is needed`;
    throw new DeltaCliError(message, { code: "delta_too_old" });
  }
  if (offered.min > max) {
    const message = `Delta at ${path} is too new: it needs contract ${offered.min} or later, and this version speaks ${max} at most`;
    throw new DeltaCliError(message, { code: "delta_too_new" });
  }
  return Math.min(offered.max, max);
}

/** The pager and a Delta from before contracts refuse the question alike. Their help differs. */
async function identify(executable: Executable, cause: DeltaCliError, signal: AbortSignal) {
  const { path } = executable;
  const { stdout: help } = await capture(executable, ["--help"], { signal });
  if (/viewer for git|syntax-highlighting pager|--side-by-side/i.test(help)) {
    const message = `${path} is the git-delta pager, an unrelated program that is also called delta`;
    return new DeltaCliError(message, { code: "not_delta", cause });
  }
  if (/^\s+thread\b/m.test(help)) {
    // A Delta that crashed may well answer next time.
    if (cause.retryable) return cause;
    const message = `Delta at ${path} is too old: it does not report a contract`;
    return new DeltaCliError(message, { code: "delta_too_old", cause });
  }
  const message = `${path} does not answer as Delta 0.22 or later does (${cause.message})`;
  return new DeltaCliError(message, { code: "not_delta", cause });
}
