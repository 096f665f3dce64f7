import assert from "node:assert/strict";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { bundleScript, compileCache } from "@delta-bridge/fixtures";
import { execaNode } from "execa";
import { chooseAssumptions } from "../assumptions.ts";
import { checkAtRest, checkShown, savedLines, seenOn } from "../checks.ts";
import { mark, marksIn } from "../marks.ts";
import type { Run } from "../run.ts";
import type { SubjectOptions } from "./subject.ts";

export const KILLS_PER_THREAD = 5;

/** The subject is started more than a thousand times, so it is bundled once. */
let bundled: Promise<string> | undefined;

const inOrderSaid = new Intl.Collator("en", { numeric: true }).compare;

/** Kills a real process again and again while it shares one chat, then lets it finish. */
export async function killRepeatedly({ random, store, directory, note, count }: Run) {
  const script = await (bundled ??= bundleScript(join(import.meta.dirname, "subject.ts")));
  const emulator = createEmulator({ directory: join(directory, "delta") });
  const assumptions = chooseAssumptions(random);
  const ada = emulator.computer("ada", assumptions);
  const stateDirectory = join(directory, "state");
  const historyFile = join(directory, "history.jsonl");
  note(JSON.stringify(assumptions));

  // Long enough to be exported in two transactions.
  const history = Array.from({ length: 150 }, (_, index) => `0-0-${index}`);
  const lineOf = (id: string) =>
    `${JSON.stringify({ type: "agent_message", id, text: mark(id) })}\n`;
  await writeFile(historyFile, history.map(lineOf).join(""));
  await mkdir(stateDirectory, { mode: 0o700 });

  function start(life: number, finish: boolean) {
    const options: SubjectOptions = {
      deltaPath: ada.path,
      stateDirectory,
      store,
      historyFile,
      life,
      finish,
    };
    return execaNode(script, [JSON.stringify(options)], {
      env: { ...ada.env, NODE_COMPILE_CACHE: compileCache },
      nodeOptions: [],
      ipc: false,
      reject: false,
      timeout: 50_000,
    });
  }
  const killDelta = () => ada.running().forEach((command) => command.kill());

  /** Resolves to the records that the outbox held when the process died. */
  async function liveAndDie(life: number) {
    // The first lives end in the share, unless it is quicker than they are.
    const [during, moment, delayMs] =
      life <= 2
        ? ["", random.between(1, 4), random.between(0, 10)]
        : random.pick([
            ["recording", random.between(1, 20), random.between(0, 10)],
            ["delivering", random.between(1, 3), random.between(0, 150)],
            ["delivering", 2, random.between(0, 150)],
          ]);
    const withChildren = random.chance(0.5);
    const subject = start(life, false);
    let moments = 0;
    for await (const doing of subject) {
      if (!doing.startsWith(during) || ++moments !== moment) continue;
      await setTimeout(delayMs);
      subject.kill("SIGKILL");
      if (withChildren) killDelta();
      note(
        `killed${withChildren ? " with its children" : ""} ${delayMs} ms after moment ${moment}, ${doing}`,
      );
      count(`kills while ${doing}`);
    }
    const { signal, stderr } = await subject;
    assert(signal === "SIGKILL", `It ended by itself: ${stderr}`);
    const copy = join(directory, `state-${life}`);
    await cp(stateDirectory, copy, { recursive: true });
    return savedLines(copy, store);
  }

  const saved: string[] = [];
  try {
    for (let life = 1; life <= KILLS_PER_THREAD; life++) saved.push(...(await liveAndDie(life)));
    const { failed, stderr } = await start(KILLS_PER_THREAD + 1, true);
    assert(!failed, `It could not finish: ${stderr}`);
  } finally {
    killDelta();
  }

  const [thread, ...others] = emulator.threads();
  assert(thread?.url && others.length === 0, "There is not exactly one shared thread");
  const records = emulator.records(thread.url);
  const received = new Set(records.map(({ line }) => line));
  for (const line of saved) assert(received.has(line), `Saved, but never received: ${line}`);

  const firsts = new Map(records.map((record) => [record.sequence, record.update]));
  const exported = marksIn([...firsts.values()]).filter((id) => history.includes(id));
  assert(exported.join() === history.join(), "The history was not recorded exactly once");

  // A record leaves the outbox only with its receipt, so all that it accepted is among these.
  const owed = [...new Set(marksIn([...received]))].sort(inOrderSaid);
  const items = await seenOn(emulator.computer("bo", assumptions), thread.url);
  count("items shown late after a crash", checkShown({ owed, items, records }));
  await checkAtRest(emulator, thread.url);
  count("items", owed.length);
  count("records unsent at a kill", saved.length);
  count("records fenced", records.filter(({ disposition }) => disposition === "fenced").length);
}
