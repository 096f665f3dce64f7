import type { AppendFault } from "@delta-bridge/delta-emulator";
import { mark } from "../marks.ts";
import type { Random } from "../random.ts";
import { chooseShare, pause, resume, share, shareAgain, stop } from "./requests.ts";
import { tick } from "./time.ts";
import type { World } from "./world.ts";

/** Something that can happen. It returns its details, or `false` if it cannot happen now. */
type Step = (world: World) => unknown;

const COMMANDS = [
  ...["append", "append", "append", "append", "status", "watch"],
  ...["create", "share", "unshare", "invite", "stop"],
];

const SMALL_ODDITIES = [
  "text-date",
  "malformed-item",
  "item-without-id",
  "malformed-comment",
  "deep-tool-call",
] as const;

const chooseFault = ({ pick, between, chance }: Random): AppendFault => ({
  kind: pick(["error", "error", "error", "hang", "kill", "garbage", "torn"]),
  when: pick(["before", "after"]),
  ...(chance(0.5) && { afterRecords: between(1, 3) }),
  error: pick([
    { code: "failed", retryable: true },
    { code: "timeout", retryable: true },
    { code: "app_unavailable", retryable: true, retryAfterMs: 40_000 },
    { code: "failed", retryable: false, reason: "try_again" },
    { code: "authentication_required", retryable: false },
  ]),
});

export function fault({ random, ada }: World) {
  const command = `thread ${random.pick(COMMANDS)}`;
  const chosen = chooseFault(random);
  ada.breakNext(command, chosen);
  return [command, chosen];
}

const talk = ({ random, speaker }: World) =>
  Array.from({ length: random.between(1, 4) }, speaker.speak)
    .flat()
    .map((event) => ("id" in event ? `${event.id}${"partial" in event ? "…" : ""}` : event.type))
    .join(" ");

async function wait({ random, clock }: World) {
  const ms = random.pick([300, 300, 2000, 31_000, 31_000, 121_000]);
  await clock.advance(ms);
  return ms;
}

/** Bo acts only while Ada's app is at rest. No client could notice him between a check and a send. */
const asTeammate =
  (act: (world: World, url: string) => void): Step =>
  async (world) => {
    await world.settle();
    const thread = world.emulator.threads()[0];
    if (!thread?.url || thread.visibility === "private") return false;
    act(world, thread.url);
    return undefined;
  };

export function resolveConflict(world: World, how: "fork" | "discard" | "app") {
  if (how === "fork") world.attempt(how, (session) => session.forkAndRestore());
  else if (how === "discard") world.attempt(how, (session) => session.discardChanges());
  else {
    world.oracle.onDiscard();
    world.emulator.teammate("ada").discardChanges(world.oracle.root());
  }
}

/** Shares a chat that is being recorded once more, to let more people in. */
function invite(world: World) {
  if (world.consent() !== "given") return false;
  const options = chooseShare(world, world.random.pick([1, 3, 11, 23]));
  world.attempt("invite", (session) => share(world, session, options));
  return [options.visibility, options.invite?.length];
}

async function changeAudienceInApp(world: World) {
  await world.settle();
  const { state } = world.session;
  const url = world.emulator.threads()[0]?.url;
  if (!url || !world.isReachable()) return false;
  const pending = "thread" in state ? state.thread?.pending : undefined;
  const isWishPending = world.isAsking() || !pending || pending.stop || pending.organization;
  const audience = world.random.pick(["private", "organization", "unlisted"]);
  world.wishes.onChangedInApp(audience, { isWishPending });
  world.emulator.teammate("ada").setAudience(url, audience);
  return audience;
}

function addOddity({ emulator, random }: World, url: string) {
  const kind = random.chance(0.01) ? "wide-tool-call" : random.pick(SMALL_ODDITIES);
  emulator.teammate("bo").addOddity(url, kind);
}

/** Two steps in quick succession. */
const then =
  (first: Step, second: Step): Step =>
  async (world) => {
    const details = await first(world);
    await (world.random.chance(0.3) ? world.settle() : tick(world.random.between(0, 30)));
    return [details, await second(world)];
  };

const restart: Step = (world) => world.reopen(() => world.speaker.abandonTurn());
const crash: Step = (world) => world.crash({ withChildren: false });
const goOffline: Step = ({ setLink }) => setLink({ offline: true });

/** Each step, with how often it comes relative to the others. */
export const steps: Record<string, [number, Step]> = {
  talk: [30, talk],
  wait: [10, wait],
  fault: [10, fault],
  "append faults": [
    5,
    ({ random, ada }) => {
      const faults = [chooseFault(random), chooseFault(random)];
      for (const each of faults) ada.failNextAppend(each);
      return faults;
    },
  ],
  pause: [2, pause],
  stop: [1, stop],
  "talk and stop": [1, then(talk, stop)],
  "stop offline": [1, then(goOffline, stop)],
  "stop and crash": [1, then(stop, crash)],
  "stop and share": [2, then(stop, shareAgain)],
  "stop, share and restart": [1, then(then(stop, shareAgain), restart)],
  invite: [2, invite],
  "invite and stop": [1, then(invite, stop)],
  "audience changed in the app": [2, changeAudienceInApp],
  "odd item": [2, asTeammate(addOddity)],
  "sign out": [1, ({ setLink }) => setLink({ signedOut: true })],
  "sign in": [4, ({ setLink }) => setLink({ signedOut: false })],
  resume: [10, resume],
  "resume by mistake": [
    1,
    async (world) => {
      resume(world);
      pause(world);
      await tick(world.random.between(0, 2));
      return talk(world);
    },
  ],
  retry: [2, ({ attempt }) => attempt("retry", (session) => session.retry())],
  post: [
    2,
    ({ attempt, newId, oracle, isRunning }) => {
      const id = newId("post");
      const onPosted = oracle.onPost(id);
      attempt(id, async (session) => {
        await session.post(mark(id));
        if (isRunning(session)) onPosted();
      });
      return id;
    },
  ],
  restart: [1, restart],
  "close, talk and reopen": [1, (world) => world.reopen(() => world.note(talk(world)))],
  crash: [4, crash],
  "crash with children": [1, (world) => world.crash({ withChildren: true })],
  offline: [3, goOffline],
  online: [6, ({ setLink }) => setLink({ offline: false })],
  "watch reset": [1, ({ ada }) => ada.interruptWatches()],
  takeover: [
    5,
    asTeammate(({ emulator, oracle }, url) => {
      oracle.onTakeover({ goesOn: true });
      emulator.teammate("bo").send(url, "Let me try");
    }),
  ],
  "teammate stops the turn": [
    1,
    asTeammate(({ emulator, oracle }, url) => {
      oracle.onTakeover({ goesOn: false });
      emulator.teammate("bo").stop(url);
    }),
  ],
  "teammate finishes": [
    2,
    asTeammate(({ emulator, oracle }, url) => {
      oracle.onRivalDone();
      emulator.teammate("bo").finish(url);
    }),
  ],
  "resolve a conflict": [
    8,
    (world) => {
      const { state } = world.session;
      const how = world.random.pick(["fork", "discard"]);
      if (state.kind !== "stalled" || state.problem.code !== "reload_required") return false;
      resolveConflict(world, how);
      return how;
    },
  ],
};
