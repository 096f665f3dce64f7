import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import { handoffScript, PROMPTS } from "./handoff-script.ts";
import { createStage } from "./stage.ts";
import { watchInTerminal } from "./terminal.ts";

const PATIENCE_MS = 60_000;

const narrate = (text: string) => console.log(`\n${styleText(["bold", "cyan"], `» ${text}`)}`);
const show = (text: string) => console.log(text.replace(/^/gm, "    "));

/** Shows the line of the garden note that has a word in it, once the change has arrived. */
async function showLine(folder: string, word: string) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (; ; await sleep(50, undefined, { signal })) {
    const note = await readFile(join(folder, "Notes/Garden.md"), "utf8");
    const line = note.split("\n").find((each) => each.includes(word));
    if (line) return show(line);
  }
}

/** The main job, through the real packages and the real Claude Code. */
export async function walkThrough(): Promise<void> {
  console.log(
    "Claude Code and Delta Bridge are real here. Delta, BojuBot and the model are stand-ins.",
  );
  await using stage = await createStage(handoffScript({ paceMs: 60 }));
  const [ada, bo] = await Promise.all([stage.desk("ada", { git: true }), stage.desk("bo")]);

  narrate("Ada shares a BojuBot chat, and her vault, with her organization.");
  const { url } = await ada.session.share({ visibility: "organization", files: ada.vault });
  if (url === null) throw new Error("The emulator gave no link");
  show(url);

  narrate("On a second computer, Bo follows it with `delta-bridge watch`. Ada gets to work.");
  const watch = watchInTerminal(stage, "bo", url);
  await watch.shown("Following");
  await ada.view.type(PROMPTS.fix);
  await watch.shown("The turn ended");

  narrate("Bo joins from his own BojuBot. His checkout has Ada's edit:");
  const { agent } = await bo.join(url);
  await showLine(agent.directory ?? "", "tomatoes");
  narrate("His agent is told what Ada did, and reads the note.");
  await bo.view.type(PROMPTS.check);
  await watch.shown("The turn ended");

  narrate("Ada starts on something long.");
  const interrupted = ada.view.type(PROMPTS.plan);
  await watch.shown("seeds.");

  narrate("Bo takes over, just by sending a prompt.");
  await Promise.all([bo.view.type(PROMPTS.add), interrupted, watch.shown("The turn ended")]);
  const { state } = ada.session;
  if (!("takeover" in state) || !state.takeover) throw new Error("Ada's turn was not taken over");
  narrate(
    `Ada's agent was stopped, and she is told that ${state.takeover.by} took over. Her vault now says:`,
  );
  await showLine(ada.vault, "garlic");

  narrate("Ada's next prompt carries Bo's work to her agent.");
  await Promise.all([ada.view.type(PROMPTS.recap), watch.shown("The turn ended")]);
  narrate("This is what went before her prompt:");
  show(
    stage.model.requests
      .at(-1)
      ?.prompt.match(/^This conversation is shared[^<]*/m)?.[0]
      .trim() ?? "",
  );

  narrate("To use it in your own vault: npm start -- --vault DIR");
}
