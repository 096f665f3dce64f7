import assert from "node:assert/strict";
import { explain } from "@delta-bridge/session";
import { seenOn } from "../checks.ts";
import type { Random } from "../random.ts";
import type { Run } from "../run.ts";
import { fault, resolveConflict, share, steps } from "./steps.ts";
import { tick } from "./time.ts";
import { createWorld, type World } from "./world.ts";

const PATIENCE = 20;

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

async function shareDespiteFaults(world: World) {
  const { random, speaker, ada, note } = world;
  speaker.speak();
  speaker.finishTurn();
  if (random.chance(0.15)) ada.configure({ offline: true });
  while (random.chance(0.3)) note(`fault ${JSON.stringify(fault(world))}`);
  for (let tries = 0; tries < PATIENCE; tries++) {
    const outcome = await outcomeOf(world, share(world));
    note(`share: ${outcome}`);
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

/** Ends the faults. Ada then does only what the session asks of her. */
async function drain(world: World) {
  const { ada, emulator, oracle, random, note, count } = world;
  await world.settle();
  ada.clearFaults();
  ada.configure({ offline: false });
  world.speaker.finishTurn();
  await world.settle();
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
    if (outcome === "ok" && !isHidden) return;
    if (outcome === "reload_required" || isHidden) {
      resolveConflict(world, isHidden ? "app" : random.pick(["fork", "discard", "app"]));
      count("conflicts resolved at the end");
    } else world.attempt("retry", (session) => session.retry());
    await world.clock.advance(11_000);
    await world.settle();
  }
  assert.fail(`No drain: ${JSON.stringify(world.session.state)}`);
}

/** Plays one whole session at random, and checks what became of it. */
export async function simulate(run: Run) {
  const world = await createWorld(run);
  try {
    await shareDespiteFaults(world);
    const lots = lotsFor(run.random);
    for (let left = run.random.between(8, 32); left > 0; left--) await takeStep(world, lots);
    await drain(world);
    await world.oracle.check();
  } finally {
    await world.close();
  }
}
