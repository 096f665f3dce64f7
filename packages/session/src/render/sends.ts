import type { Sends } from "@delta-bridge/acp-records";

const EDITS = "the lines that the agent changes in its folder";
const READS = "what the agent reads in its folder, images included";
const THOUGHTS = "its thoughts, and what subagents are told and say";

/** What goes to a thread and what stays, as phrases for a consent text. */
export function describeSends({ thoughts, toolOutput, shellOutput }: Sends) {
  const sent = [
    "your prompts",
    "the agent's replies, plans and questions",
    "a title for each step, with the file's name or the command's program and purpose",
  ];
  const kept: string[] = [];
  const put = (isSent: boolean, phrase: string) => (isSent ? sent : kept).push(phrase);

  put(toolOutput !== "none", EDITS);
  put(
    toolOutput === "all",
    toolOutput === "edits" ? `${READS}, unless the thread syncs that file` : READS,
  );
  if (!shellOutput) kept.push("the input and output of commands, searches and other tools");
  else if (toolOutput === "none") {
    sent.push("its commands, searches and other tools' input");
    kept.push("their output");
  } else
    sent.push("its commands, searches and other tools with their output, which can show any file");
  put(thoughts, THOUGHTS);
  kept.push(
    shellOutput
      ? "the details of any step that names a private note or path"
      : "private notes and paths, and files outside its folder",
  );
  return { sent, kept };
}
