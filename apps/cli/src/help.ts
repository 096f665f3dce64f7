import { styleText } from "node:util";
import type { HelpConfiguration } from "commander";
import { hasColour } from "./output.ts";

/** By command. Each example is what it does, and what to type. */
const EXAMPLES: Record<string, [string, string][]> = {
  "delta-bridge": [
    ["Check that Delta is ready", "doctor"],
    ["List your recent chats", "share"],
    ["Try sharing one, with no account and no upload", "share ID --emulator"],
    ["Follow a thread", "watch LINK"],
  ],
  doctor: [
    ["Check a Delta that is not on the PATH", "doctor --delta /opt/delta/bin/delta"],
    ["Find out how your Delta behaves, for a bug report", "doctor --probe > probe.md"],
  ],
  team: [
    ["List your organizations", "team"],
    ["Create a team", 'team create "Field Crew" --invite bo@example.com'],
    ["Invite to it later", 'team invite cy@example.com --team "Field Crew"'],
    ["Put new threads in it", 'team select "Field Crew"'],
  ],
  share: [
    ["List your recent chats, with their ids", "share"],
    ["Read exactly what would be shared", "share ID --dry-run | less"],
    ["Share a chat with one person", "share ID --invite bo@example.com"],
    [
      "Share a chat and a folder with everyone",
      "share ID --visibility organization --files Launch",
    ],
    [
      "Let teammates join with the files",
      "share ID --files Launch --remote git@example.com:team/empty.git",
    ],
    ["In a script", "share chat.jsonl --yes --json"],
  ],
  watch: [
    ["Follow a thread until Ctrl-C", "watch LINK"],
    ["Save it as a note", "watch LINK --once --markdown > thread.md"],
  ],
  search: [
    ["Find the threads that have both a word and a phrase", "search heron 'north marsh'"],
    ["Search for a term that starts with a dash", "search -- --force"],
  ],
  open: [["Show a thread that a search found", "open ID"]],
  files: [
    ["See what is held, and what teammates replaced or deleted", "files"],
    ["The same for one folder, in a script", "files ~/vault/Launch --json"],
    ["Put a version back", "files --restore ID"],
  ],
  status: [["See whether anything is unsent", "status --json"]],
  flush: [["Deliver what was recorded offline", "flush"]],
};

export function examplesOf(command: string): string {
  const examples = EXAMPLES[command]?.map(([does, args]) => `  # ${does}\n  delta-bridge ${args}`);
  if (!examples) return "";
  return `\n${hasColour(process.stdout) ? bold("Examples:") : "Examples:"}\n${examples.join("\n\n")}`;
}

const bold = (text: string) => styleText("bold", text, { validateStream: false });

/** Commander takes the styles out again where the output has no colour. */
export const helpStyles: HelpConfiguration = { styleTitle: bold };
