import { resolve } from "node:path";
import type { Question } from "@delta-bridge/acp-adapter";
import { explain, joinThread, openSession, SET_UP_NOTICE } from "@delta-bridge/session";
import type { JoinOptions, Session, ThreadWorktree } from "@delta-bridge/session";
import { releaseAllowed } from "../files/held.ts";
import { Failure, note } from "../output.ts";
import { list } from "../words.ts";
import type { Link } from "./link.ts";
import { SET_UP_QUESTION, trustQuestion, worktreeQuestion } from "./questions.ts";

export interface JoinFlags {
  allow?: string[];
  into?: string;
  worktree?: string;
  withoutFiles?: boolean;
  trust?: boolean;
  yes?: boolean;
}

/** Some clients never show a question about a session that does not exist yet. */
const ANSWER_MS = 120_000;

/** After these failures, the join goes on without the files. */
const ABOUT_FILES = ["mount_failed", "several_worktrees", "folder_not_empty", "folders_overlap"];

const scopeOf = ({ agent }: Link) => `joined:${agent.name}`;

const ask = ({ agent }: Link, question: Question, signal: AbortSignal) =>
  agent.ask(question, AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)]));

async function reopen(link: Link, { allow }: JoinFlags): Promise<Session> {
  const session = await openSession({ ...link.options, scope: scopeOf(link) });
  if (session.workspace !== undefined) link.agent.moveTo(session.workspace);
  else if (session.state.kind === "unshared") {
    await session.close();
    throw new Failure("not_joined", "It was not started in a thread", "Start a new one to join.");
  }
  await releaseAllowed(session, allow).catch((error: unknown) => link.tell(explain(error).cause));
  return session;
}

async function agreeToSetUp(link: Link, { trust, yes }: JoinFlags, signal: AbortSignal) {
  // Without --yes, the question on the terminal has covered it.
  if (!yes) return true;
  note(`delta-bridge: ${SET_UP_NOTICE}`);
  if (trust || (await ask(link, SET_UP_QUESTION, signal))) return true;
  link.tell(
    "Joined without the thread's files, since Delta may run a set-up script that is among them. If you were not asked, and trust the people in the thread, add --trust.",
  );
  return false;
}

async function chooseWorktree(link: Link, all: ThreadWorktree[], signal: AbortSignal) {
  // One time limit for all questions, since a client that shows none would otherwise wait for each.
  const until = AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)]);
  for (const worktree of all) {
    if (until.aborted) break;
    if (await ask(link, worktreeQuestion(worktree, all), until)) return worktree.reference;
  }
  const cause = `It has several folders: ${list(all.map(({ name }) => name))}`;
  throw new Failure("several_worktrees", cause, "Add --worktree with the name of one.");
}

/** Starts a new session in the thread's folder, or takes a loaded one back to it. */
export async function joinSession(link: Link, thread: string, flags: JoinFlags): Promise<Session> {
  const { agent } = link;
  if (!agent.startAfresh) return reopen(link, flags);

  const alone = { ...link.options, scope: scopeOf(link), signal: agent.closed, files: false };
  const withFiles: JoinOptions = {
    ...alone,
    files: (signal) => agreeToSetUp(link, flags, signal),
    into: flags.into && resolve(flags.into),
    worktree: flags.worktree ?? ((all, signal) => chooseWorktree(link, all, signal)),
    confirmTrust: async (question, signal) =>
      flags.trust === true || ask(link, trustQuestion(question), signal),
  };
  try {
    return (await joinThread(thread, flags.withoutFiles ? alone : withFiles)).session;
  } catch (error) {
    const { code, cause, cure } = explain(error);
    if (!ABOUT_FILES.includes(code)) throw error;
    const { session } = await joinThread(thread, alone);
    link.tell(`Joined without the thread's files. ${cause} ${cure}`);
    return session;
  }
}
