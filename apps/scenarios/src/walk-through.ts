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

async function eventually<T>(find: () => Promise<T | undefined> | T | undefined): Promise<T> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (;;) {
    const found = await find();
    if (found) return found;
    await sleep(50, undefined, { signal });
  }
}

/** Shows the line of the garden note that has a word in it, once the change has arrived. */
async function showLine(folder: string, word: string) {
  const read = () => readFile(join(folder, "Notes/Garden.md"), "utf8");
  show(
    await eventually(async () => (await read()).split("\n").find((line) => line.includes(word))),
  );
}

/** The main job, through the real packages and the real Claude Code. */
export async function walkThrough(): Promise<void> {
  console.log(
    "Claude Code and Delta Bridge are real here. Delta, BojuBot and the model are stand-ins.",
  );
  await using stage = await createStage(handoffScript({ paceMs: 60 }));
  const [ada, bo] = await Promise.all([stage.desk("ada", { git: true }), stage.desk("bo")]);

  narrate("Ada shares a BojuBot chat, and her vault, with her organization.");
  const { url } = await ada.share({ visibility: "organization" });
  if (url === null) throw new Error("The emulator gave no link");
  show(url);

  narrate("On a second computer, Bo follows it with `delta-bridge watch`. Ada gets to work.");
  const watch = watchInTerminal(stage, "bo", url);
  await watch.shown("Following");
  const adaSees = () => ("working" in ada.session.state ? ada.session.state : undefined);
  async function turn({ view }: typeof ada, prompt: string) {
    await Promise.all([
      view.type(prompt),
      watch.shown(prompt).then(() => watch.shown("The turn ended")),
    ]);
    await eventually(() => adaSees()?.working === null);
  }
  await turn(ada, PROMPTS.fix);

  narrate("Bo joins from his own BojuBot. His checkout has Ada's edit:");
  const { agent } = await bo.join(url);
  await showLine(agent.directory ?? "", "tomatoes");
  narrate("His agent is told what Ada did, and reads the note.");
  await turn(bo, PROMPTS.check);

  narrate("Ada starts on something long.");
  const interrupted = ada.view.type(PROMPTS.plan);
  await watch.shown("February is for");

  narrate("Bo takes over, just by sending a prompt.");
  await Promise.all([turn(bo, PROMPTS.add), interrupted]);
  const taker = await eventually(() => adaSees()?.takeover?.by);
  narrate(`Ada's agent was stopped, and she is told that ${taker} took over. Her vault now says:`);
  await showLine(ada.vault, "garlic");

  narrate("Ada's next prompt carries Bo's work to her agent.");
  await turn(ada, PROMPTS.recap);
  narrate("This is what went before her prompt:");
  show(
    stage.model.requests
      .at(-1)
      ?.prompt.match(/^This conversation is shared[^<]*/m)?.[0]
      .trim() ?? "",
  );

  narrate("To use it in your own vault: npm start -- --vault DIR");
}
