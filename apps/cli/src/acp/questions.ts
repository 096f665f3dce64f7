import type { Question } from "@delta-bridge/acp-adapter";
import {
  SET_UP_NOTICE,
  type HeldFile,
  type Leaving,
  type Problem,
  type ThreadWorktree,
  type TrustQuestion,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { describeHeld } from "../files/held.ts";
import { few } from "../words.ts";

// What the user of an ACP client is asked.

/** Teammates wrote all of it, so it goes in an indented code block, which nothing in it can end. */
const quoted = (lines: string[]) => lines.map((line) => `    ${line}`).join("\n");

export const SET_UP_QUESTION: Question = {
  title: "Join this Delta thread with its files?",
  details: SET_UP_NOTICE,
  yes: "Join with the files",
  no: "Join without them",
};

export function worktreeQuestion({ name }: ThreadWorktree, all: ThreadWorktree[]): Question {
  return {
    title: "Work in this one of the Delta thread's folders?",
    details: `The thread has ${all.length} folders, and a session works in one. This one is:\n\n${quoted([inertLine(name)])}`,
    yes: "Take this one",
    no: "Not this one",
  };
}

export function trustQuestion({ directory, items }: TrustQuestion): Question {
  const lines = items.flatMap(({ path, change, effects }) => [
    inertLine(`${path} (${change})`),
    ...effects.map((effect) => `  ${inertLine(effect)}`),
  ]);
  return {
    title: "Trust the configuration in this Delta thread's files?",
    details: `The agent or another program may run or obey these without asking:\n\n${quoted([inertLine(directory), ...lines])}`,
    yes: "Trust it",
    no: "Leave it out",
  };
}

export function incomingQuestion(directory: string, held: HeldFile[]): Question {
  return {
    title: "Accept these changes from the Delta thread?",
    details: `They are held, and have not reached your folder. Read them in Delta first.\n\n${quoted([inertLine(directory), ...held.map(describeHeld)])}`,
    yes: "Accept them",
    no: "Leave them out",
  };
}

export function haltQuestion({ cause }: Problem, { files, deleting }: Leaving): Question {
  const changes = [
    ...few(files.map(({ path }) => path)).map((path) => `Would send ${path}`),
    ...few(deleting).map((path) => `Would delete from the thread ${path}`),
  ];
  return {
    title: "Go on syncing with the Delta thread?",
    details: `The folder has stopped syncing.\n\n${quoted([cause, ...changes].map(inertLine))}`,
    yes: "Go on syncing",
    no: "Not now",
  };
}
