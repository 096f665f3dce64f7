import { en } from "zod/locales";
import * as z from "zod/mini";
import { badOutput, DeltaCliError } from "../error.ts";
import { errorEnvelope } from "../schemas/common.ts";
import type { Exit } from "./launch.ts";
import { readMessages, type Message } from "./messages.ts";

const EXCERPT_LENGTH = 300;
const IN_ENGLISH = { error: en().localeError };
const MISSING = new Set(["ENOENT", "ENOTDIR", "EACCES"]);
const OUT_OF_RESOURCES = new Set(["EAGAIN", "EMFILE", "ENFILE", "ENOMEM", "ETXTBSY"]);

/** The error that a message reports, if it is Delta's error envelope. */
export function reportedIn({ json }: Message): DeltaCliError | undefined {
  if (typeof json !== "object" || json === null || !("error" in json) || "type" in json) return;
  const error = errorEnvelope.safeParse(json).data?.error;
  if (!error) return;
  return new DeltaCliError(error.message || `Delta reported ${error.code}`, {
    code: error.code,
    retryable: error.retryable ?? false,
    retryAfterMs: error.retry_after_ms ?? undefined,
    reason: error.reason ?? undefined,
  });
}

/** Explains a command that failed without an error envelope on stdout. */
export async function explainExit(
  task: string,
  exit: Exit,
  { printed }: { printed: boolean },
): Promise<DeltaCliError> {
  const { exitCode, killedBy, spawnCode, stderr } = exit;
  if (spawnCode !== undefined) {
    return new DeltaCliError(`${task} could not be started (${spawnCode})`, {
      code: MISSING.has(spawnCode) ? "not_found" : "failed",
      retryable: OUT_OF_RESOURCES.has(spawnCode),
      cause: exit,
    });
  }
  for await (const messages of readMessages([stderr])) {
    const reported = messages.map(reportedIn).find(Boolean);
    if (reported) return reported;
  }
  const said = stderr.trim() === "" ? "" : `: ${excerpt(stderr)}`;
  // This is how the argument parser refuses a command, and asking again would not change its mind.
  if (exitCode === 2 && !printed && said !== "") {
    const facts = { code: "invalid_invocation", cause: exit };
    return new DeltaCliError(`${task} was not accepted by this Delta${said}`, facts);
  }
  const ending = killedBy ? `was killed by ${killedBy}` : `exited with status ${String(exitCode)}`;
  return badOutput(`${task} ${ending}${said}`, exit);
}

/** The message as `schema` describes it, or a `bad_output` error that says what is wrong. */
export function parseMessage<T>(task: string, schema: z.ZodMiniType<T>, message: Message): T {
  if (message.json === undefined) {
    throw badOutput(`${task} printed something other than JSON: ${excerpt(message.text)}`);
  }
  const result = schema.safeParse(message.json, IN_ENGLISH);
  if (result.success) return result.data;
  const problem = excerpt(z.prettifyError(result.error));
  throw badOutput(`${task} gave an answer of an unexpected shape: ${problem}`, result.error);
}

/** The start of a program's output, on one line and without terminal controls. */
function excerpt(text: string): string {
  return text
    .slice(0, EXCERPT_LENGTH)
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
