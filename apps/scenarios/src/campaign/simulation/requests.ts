import type { Session, ShareOptions } from "@delta-bridge/session";
import type { World } from "./world.ts";

// The requests that Ada makes of her chat. Each also updates what the checks expect.

export function chooseShare({ random, newId }: World, invitations: number): ShareOptions {
  const invite = Array.from({ length: invitations }, () => `${newId("guest")}@example.com`);
  return { visibility: random.chance(0.8) ? "organization" : "private", invite };
}

export const someInvitations = ({ random }: World) => random.pick([0, 0, 0, 2, 12]);

export async function share(world: World, session: Session, options: ShareOptions) {
  const onShared = world.wishes.onShare(options);
  options.invite?.forEach(world.stops.note);
  await session.share(options);
  if (world.isRunning(session)) onShared();
}

/** Shares a chat that was stopped, which starts its recording again. */
export function shareAgain(world: World) {
  const options = chooseShare(world, someInvitations(world));
  world.choose("share", "given", (session) => share(world, session, options));
  return [options.visibility, options.invite?.length];
}

export function stop({ oracle, wishes, stops, choose, count, speaker }: World) {
  oracle.onStop();
  wishes.onStop();
  stops.onStop();
  count("stops");
  if (speaker.turnSoFar().length > 0) count("stops in mid-turn");
  if (speaker.turnSoFar().at(-1)?.type === "subagent") count("stops in a subagent's turn");
  choose("unshare", "withheld", (session) => session.unshare());
}

export const pause = ({ choose }: World) =>
  choose("pause", "withheld", (session) => session.pause());

export const resume = (world: World) =>
  world.session.state.kind === "unshared"
    ? shareAgain(world)
    : world.choose("resume", "given", (session) => session.resume());
