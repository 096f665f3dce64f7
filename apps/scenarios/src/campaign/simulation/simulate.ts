import assert from "node:assert/strict";
import { explain } from "@delta-bridge/session";
import { seenOn } from "../checks.ts";
import type { Random } from "../random.ts";
import type { Run } from "../run.ts";
import { chooseShare, share, someInvitations } from "./requests.ts";
import { fault, resolveConflict, steps } from "./steps.ts";
import { tick } from "./time.ts";
import { createWorld, type World } from "./world.ts";

const PATIENCE = 20;
/** Within the half hour for which a chat waits for a fresh thread. */
const SLOW_FOR_MS = 25 * 60_000;

/** Each session leaves out some kinds of step and has much of others, so that rare ones meet. */
const lotsFor = ({ pick }: Random) =>
  Object.entries(steps).flatMap(([name, [weight, step]]) => {
    const length = weight * (name === "talk" ? 2 : pick([0, 0, 1, 4]));
    return Array.from({ length }, () => ({ name, step }));
  });

/** Moves the clock until a request has ended. Resolves to the code of its problem, or `ok`. */
async function outcomeOf({ clock, settle }: World, request: Promise<unknown>) {
  let outcome: string | undefined;
  request.then(
    () => (outcome = "ok"),
    (error: unknown) => (outcome = explain(error).code),
  );
  for (let round = 0; round < PATIENCE; round++) {
    await settle();
    if (outcome !== undefined) return outcome;
    await clock.advance(61_000);
  }
  return "no answer";
}

function makeThreadsSlow({ random, ada, clock, note, count }: World) {
  const error = random.pick(["disconnected", "not_visible", "invalid_reference"]);
  const commands = random.between(1, 8);
  const slowThreads = { commands, error, retryable: error === "disconnected" };
  ada.configure({ slowThreads });
  void clock.sleep(SLOW_FOR_MS).then(() => ada.configure({ slowThreads: null }));
  note(JSON.stringify(slowThreads));
  count("slow threads");
}

async function shareDespiteFaults(world: World) {
  const { random, speaker, note } = world;
  speaker.speak();
  speaker.finishTurn();
  if (random.chance(0.15)) world.setLink({ offline: true });
  if (random.chance(0.25)) makeThreadsSlow(world);
  const options = chooseShare(world, someInvitations(world));
  while (random.chance(0.3)) note(`fault ${JSON.stringify(fault(world))}`);
  for (let tries = 0; tries < PATIENCE; tries++) {
    const outcome = await outcomeOf(world, share(world, world.session, options));
    note(`share ${options.visibility} ${options.invite?.length}: ${outcome}`);
    if (outcome === "ok") return;
  }
  assert.fail("Sharing never succeeded");
}

async function takeStep(world: World, lots: ReturnType<typeof lotsFor>) {
  const { random, note, count } = world;
  const { name, step } = random.pick(lots);
  const details = await step(world);
  if (details !== false) {
    note(`${name} ${JSON.stringify(details ?? "")} [${world.session.state.kind}]`);
    count(`step: ${name}`);
  }
  await (random.chance(0.6) ? world.settle() : tick(random.between(0, 12)));
}

/** Moves the clock until the condition holds, and does `meanwhile` before each wait. */
async function waitUntil(world: World, isSo: () => boolean, meanwhile?: () => void) {
  await world.settle();
  for (let waits = 0; !isSo(); waits++) {
    assert(waits < PATIENCE, `It never came to rest: ${JSON.stringify(world.session.state)}`);
    meanwhile?.();
    await world.clock.advance(31_000);
    await world.settle();
  }
}

/** Ends the faults. Ada then does only what the session asks of her. */
async function drain(world: World) {
  let wasDiscardHidden = false;
  const { ada, emulator, oracle, random, note, count } = world;
  await world.settle();
  ada.clearFaults();
  ada.configure({ slowThreads: null });
  world.setLink({ offline: false, signedOut: false });
  world.speaker.finishTurn();
  await waitUntil(world, () => !world.isAsking());
  const url = emulator.threads()[0]?.url;
  // Looking at the thread uploads what waits, which may be a turn of Ada's own.
  if (url) await seenOn(ada, url);
  // Bo may have been shut out in the middle of a turn, so Ada ends it.
  if (url && oracle.isRivalWorking()) {
    oracle.onRivalDone();
    emulator.teammate("ada").stop(url);
  }

  for (let tries = 0; tries < PATIENCE; tries++) {
    const outcome = await outcomeOf(world, world.session.flush());
    note(`flush: ${outcome}`);
    assert(outcome !== "no answer", `No drain: ${JSON.stringify(world.session.state)}`);
    // Where Delta does not report later uploads, only its app knows of their rejection.
    const isHidden = outcome === "ok" && ada.pendingRecords(oracle.root()).length > 0;
    if (outcome === "ok" && !isHidden) return { wasDiscardHidden };
    wasDiscardHidden ||= isHidden;
    if (outcome === "reload_required" || isHidden) {
      resolveConflict(world, isHidden ? "app" : random.pick(["fork", "discard", "app"]));
      count("conflicts resolved at the end");
    } else world.attempt("retry", (session) => session.retry());
    await world.clock.advance(11_000);
    await world.settle();
  }
  assert.fail(`No drain: ${JSON.stringify(world.session.state)}`);
}

/** The chat cannot learn of a discard that Delta hid from it. If that left a turn running, Retry ends it. */
async function retryIfStillWorking(world: World) {
  await world.settle();
  if (world.emulator.threads()[0]?.runningTurn?.user !== "ada") return;
  world.note(`retry after a hidden discard: ${await outcomeOf(world, world.session.retry())}`);
  await world.clock.advance(31_000);
  await world.settle();
}

const isRecording = ({ session }: World) => !["paused", "unshared"].includes(session.state.kind);

/** Nothing announces a change of audience: a chat asks after each turn that it records, or on Retry. */
async function checkWishes(world: World, { wasDiscardHidden }: { wasDiscardHidden: boolean }) {
  const { session, speaker, clock } = world;
  function takeTurn() {
    speaker.speak();
    speaker.finishTurn();
  }
  // Long enough to end a command that still hangs.
  await clock.advance(121_000);
  // After a discard that the chat never heard of, another turn may lead to Start over.
  if (isRecording(world) && !wasDiscardHidden) {
    // Prompts alone must cure whatever has stalled.
    await waitUntil(world, () => session.state.kind === "live", takeTurn);
    takeTurn();
  } else await outcomeOf(world, session.retry());
  await clock.advance(31_000);
  await world.settle();
  world.wishes.check(session.state);
}

/** Whatever odd items and earlier producers the thread holds, news reaches the agent, and only news. */
async function checkContext(world: World) {
  const { speaker, emulator, oracle, session, count } = world;
  if (isRecording(world)) {
    emulator.teammate("ada").comment(oracle.root(), { text: "The last word" });
    await world.settle();
    await outcomeOf(world, speaker.prompt());
    const isTold = speaker.told.at(-1)?.includes("The last word");
    assert(isTold, `The agent was not told of a comment: ${JSON.stringify(session.state)}`);
  }
  const echo = speaker.told.find((context) => /«|\b(?:word|unsaid)\d/.test(context));
  assert(echo === undefined, `The agent was told its own words: ${echo}`);
  count("contexts given", speaker.told.length);
}

/** Plays one whole session at random, and checks what became of it. */
export async function simulate(run: Run) {
  const world = await createWorld(run);
  try {
    await shareDespiteFaults(world);
    const lots = lotsFor(run.random);
    for (let left = run.random.between(8, 32); left > 0; left--) await takeStep(world, lots);
    const ending = await drain(world);
    if (ending.wasDiscardHidden) await retryIfStillWorking(world);
    await world.oracle.check();
    await checkWishes(world, ending);
    await checkContext(world);
    assert(world.strays.length === 0, `Run after closing: ${world.strays.join(", ")}`);
  } finally {
    await world.close();
  }
}
