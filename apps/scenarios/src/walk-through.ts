import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { appendFile, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify, styleText } from "node:util";
import { handoffScript, PROMPTS } from "./handoff-script.ts";
import { output } from "./output.ts";
import { createStage } from "./stage.ts";
import { watchInTerminal } from "./terminal.ts";

const PATIENCE_MS = 60_000;

const narrate = (text: string) => output.log(`\n${styleText(["bold", "cyan"], `» ${text}`)}`);
const show = (text: string) => output.log(text.replace(/^/gm, "    "));

async function eventually<T>(find: () => Promise<T | undefined> | T | undefined): Promise<T> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (;;) {
    const found = await find();
    if (found) return found;
    await sleep(50, undefined, { signal });
  }
}

/** Shows the line of a note that has a word in it, once the change has arrived. */
async function showLine(folder: string, note: string, word: string) {
  const read = () => readFile(join(folder, note), "utf8").catch(() => "");
  show(
    await eventually(async () => (await read()).split("\n").find((line) => line.includes(word))),
  );
}

/**
 * Demonstrates sharing, joining and taking over, with the real packages and the real Claude Code.
 */
export async function walkThrough(): Promise<void> {
  output.log(
    "Claude Code and Delta Bridge are real here. Delta, BojuBot and the model are stand-ins.",
  );
  await using stage = await createStage(handoffScript({ paceMs: 60, note: "Garden.md" }));
  const [ada, bo] = await Promise.all([stage.desk("ada"), stage.desk("bo")]);
  const [adas, bos] = [join(ada.vault, "Notes"), join(bo.vault, "With Ada")];
  const remote = join(stage.directory, "garden.git");
  await promisify(execFile)("git", ["init", "--bare", remote]);
  await writeFile(join(adas, "Budget.md"), "---\nprivate: true\n---\nSeeds are over budget.\n");

  narrate(
    "Ada's vault has no Git. She shares its folder Notes, with an empty repository's address.",
  );
  const session = await ada.startIn(adas);
  const how = { visibility: "organization", files: adas, remote } as const;
  const { files } = await session.preview(how);
  if (files?.kind !== "ready") throw new Error("The folder cannot be shared");
  show(`Shared: ${files.files.map(({ path }) => path).join(", ")}`);
  for (const { path, reason } of files.flagged) show(`Held: ${path}. ${reason}`);
  const { url, threadId } = await session.share(how);
  if (url === null) throw new Error("The emulator gave no link");
  show(url);

  narrate("On a second computer, Bo follows it with `delta-bridge watch`. Ada gets to work.");
  const watch = watchInTerminal(stage, "bo", url);
  await watch.shown("Following");
  const adaSees = () => ("working" in session.state ? session.state : undefined);
  async function turn({ view }: typeof ada, prompt: string) {
    await Promise.all([
      view.type(prompt),
      watch.shown(prompt).then(() => watch.shown("The turn ended")),
    ]);
    await eventually(() => adaSees()?.working === null);
  }
  await turn(ada, PROMPTS.fix);

  narrate("Bo joins, into a new folder of his own vault. It has the edit that Ada's agent made:");
  await bo.join(url, { into: bos });
  await showLine(bos, "Garden.md", "tomatoes");
  narrate("His agent is told what Ada did, and reads the note.");
  await turn(bo, PROMPTS.check);

  narrate("Ada starts on something long.");
  const interrupted = ada.view.type(PROMPTS.plan);
  await watch.shown("February is for");
  narrate("Bo takes over, just by sending a prompt.");
  await Promise.all([turn(bo, PROMPTS.add), interrupted]);
  const taker = await eventually(() => adaSees()?.takeover?.by);
  narrate(`Ada's agent was stopped, and she is told that ${taker} took over. Her note now says:`);
  await showLine(adas, "Garden.md", "garlic");

  narrate("Both edit by hand, and each gets the other's line:");
  await appendFile(join(adas, "Compost.md"), "\nAda: the right bin is full.\n");
  await appendFile(join(bos, "Planting calendar.md"), "\nBo: garlic goes in in October.\n");
  await showLine(bos, "Compost.md", "Ada:");
  await showLine(adas, "Planting calendar.md", "Bo:");

  narrate("Bo deletes the compost note. Ada sees what changed in her folder:");
  await rm(join(bos, "Compost.md"));
  const changes = () => session.folder?.changes ?? [];
  const versionId = await eventually(
    () => changes().find(({ kind }) => kind === "deleted")?.versionId,
  );
  for (const { path, kind, from } of changes())
    show(`${path}: ${kind} ${from === "here" ? "here" : "by a teammate"}`);
  narrate("She restores it, and Bo has it again:");
  await session.restore(versionId);
  await showLine(bos, "Compost.md", "Ada:");

  narrate("Ada's next prompt carries Bo's work to her agent.");
  await turn(ada, PROMPTS.recap);
  narrate("This is what went before her prompt:");
  show(
    stage.model.requests
      .at(-1)
      ?.prompt.match(/^This conversation is shared[^<]*/m)?.[0]
      .trim() ?? "",
  );

  narrate("These are all the files that the thread has of either vault:");
  show(Object.keys(stage.emulator.files(threadId)).sort().join(", "));
  const hasGit = [ada.vault, adas, bo.vault, bos].some((each) => existsSync(join(each, ".git")));
  show(hasGit ? "A vault has gained a .git." : "Neither vault has a .git.");

  narrate("To use it in your own vault: npm start -- --vault DIR");
}
