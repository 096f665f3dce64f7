import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { explain, openSession, type Session } from "@delta-bridge/session";
import { EVERYTHING } from "../../everything.ts";
import { chooseAssumptions } from "../assumptions.ts";
import { savedLines } from "../checks.ts";
import type { Run } from "../run.ts";
import { createOracle, type Consent } from "./oracle.ts";
import { createSpeaker } from "./speaker.ts";
import { createStops } from "./stops.ts";
import { createClock, diskAtRest, settle } from "./time.ts";
import { createWire } from "./wire.ts";
import { createWishes } from "./wishes.ts";

export type World = Awaited<ReturnType<typeof createWorld>>;

/** Ada's app with one chat in it, her computer, and Delta. */
export async function createWorld(run: Run) {
  const { random, store, directory, note } = run;
  const emulator = createEmulator({ directory: join(directory, "delta") });
  const assumptions = chooseAssumptions(random);
  const ada = emulator.computer("ada", assumptions);
  const clock = createClock();
  const stops = createStops();
  const wishes = createWishes(emulator, run);
  const oracle = createOracle(emulator, clock, stops, run);
  note(JSON.stringify(assumptions));

  const link = { offline: false, signedOut: false };
  const setLink = (changes: Partial<typeof link>) => ada.configure(Object.assign(link, changes));

  let ids = 0;
  const newId = (kind: string) => `${kind}${++ids}`;
  let stateDirectory = join(directory, newId("state"));
  /** Ada's latest choice about recording. What she says before her first share goes out as history. */
  let wish = { consent: "given" as Consent, isSaved: true };
  let isOpen = true;
  const consent = () => (isOpen ? wish.consent : "withheld");
  const word = () => newId(consent() === "withheld" ? "unsaid" : "word");
  const speaker = createSpeaker({ random, newId, word }, (event) =>
    oracle.onEvent(event, consent()),
  );

  /** Commands that were started by a session which had already closed. */
  const strays: string[] = [];

  async function open() {
    const life = { isOver: false, requests: 0 };
    const wire = createWire(ada, clock, (request) => {
      if (life.isOver) strays.push(request.args.join(" "));
      const emails = request.args.filter((each) => each.endsWith("@example.com"));
      stops.onOffered(emails);
      wishes.onInvite(emails);
      oracle.onLaunch(request);
    });
    const { agent } = speaker;
    const options = { agent, source: "campaign", stateDirectory, store, clock };
    const session = await openSession({ ...options, delta: wire.delta, privacy: EVERYTHING });
    assert(session.state.kind !== "unavailable", JSON.stringify(session.state));
    for (const event of speaker.turnSoFar()) oracle.onEvent(event, "withheld");
    if (!wish.isSaved) wish = { consent: "unsure", isSaved: true };
    isOpen = true;
    return { session, wire, life };
  }
  let app = await open();

  async function close() {
    isOpen = false;
    await app.session.close({ timeoutMs: 0 });
    app.life.isOver = true;
  }

  /** What a session still does after its crash does not count. */
  const isRunning = (session: Session) => isOpen && session === app.session;

  /** Does not wait, as a user would not. Under faults any request may fail. */
  function attempt(what: string, request: (session: Session) => Promise<unknown>) {
    const { life, session } = app;
    life.requests++;
    void request(session)
      .catch((error: unknown) => note(`(${what}: ${explain(error).code})`))
      .finally(() => life.requests--);
  }

  return {
    ...{ ...run, emulator, ada, clock, oracle, speaker, newId, attempt, isRunning, close },
    ...{ stops, wishes, strays, consent, setLink },
    isReachable: () => !link.offline && !link.signedOut,
    /** Whether something that Ada asked for has not answered yet. */
    isAsking: () => app.life.requests > 0,
    get session() {
      return app.session;
    },
    settle: async () => {
      await settle();
      for (const account of [oracle, stops, wishes]) account.onSettled();
    },

    /** Stopping holds from the moment that it is asked for, and starting once it is confirmed. */
    choose: (what: string, goal: Consent, request: (session: Session) => Promise<unknown>) => {
      const mine = (wish = { consent: goal === "withheld" ? goal : "unsure", isSaved: false });
      attempt(what, async (session) => {
        await request(session);
        if (isRunning(session)) Object.assign(mine, { consent: goal, isSaved: true });
      });
    },

    async reopen(whileClosed: () => void) {
      await close();
      whileClosed();
      app = await open();
    },

    /** The next life starts from a copy of the state, which nothing that closing does can reach. */
    async crash({ withChildren }: { withChildren: boolean }) {
      await diskAtRest();
      const copy = join(directory, newId("state"));
      cpSync(stateDirectory, copy, { recursive: true });
      app.wire.cut();
      isOpen = false;
      const commands = ada.running();
      const watches = commands.filter(({ argv }) => argv.join(" ").includes("--owner-pid"));
      for (const command of withChildren ? commands : []) command.kill();
      for (const watch of withChildren ? [] : watches) watch.killOwner();
      await settle();
      await close();
      oracle.onCrash(await savedLines(copy, store), !withChildren && watches.length > 0);
      stops.onCrash();
      wishes.onCrash();
      speaker.abandonTurn();
      stateDirectory = copy;
      app = await open();
    },
  };
}
