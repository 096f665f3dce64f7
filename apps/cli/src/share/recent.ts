import { homedir } from "node:os";
import { sep } from "node:path";
import {
  listTranscripts,
  transcriptsFolder,
  type ListedTranscript,
} from "@delta-bridge/bojubot-adapter/transcript";
import { inertLine } from "@delta-bridge/session/render";
import { note, print, printJson, styled } from "../output.ts";
import { age } from "../words.ts";

const TITLE_LENGTH = 76;

const fromHome = (path: string) =>
  (path + sep).startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

function describe({ id, title, directory, modifiedAt }: ListedTranscript) {
  const name = inertLine(title ?? "(untitled)");
  const facts = [age(modifiedAt), ...(directory ? [fromHome(directory)] : [])];
  return [
    styled(
      "bold",
      name.length > TITLE_LENGTH ? `${name.slice(0, TITLE_LENGTH).toWellFormed()}…` : name,
    ),
    `  ${inertLine(id)}  ${facts.map(inertLine).join("  ")}`,
  ];
}

/** What `share` does when it is given no chat. It starts no process. */
export async function listRecent(
  { json, limit }: { json?: boolean; limit?: number },
  signal: AbortSignal,
): Promise<void> {
  const chats = await listTranscripts({ limit, signal });
  if (json) {
    printJson({ chats });
  } else if (chats.length === 0) {
    note(
      `There are no chats in ${inertLine(fromHome(transcriptsFolder()))}.`,
      "Share a file with `delta-bridge share FILE`.",
    );
  } else {
    print(...chats.flatMap(describe));
    note("", "Share one with `delta-bridge share ID`. Add --dry-run to read it first.");
  }
}
