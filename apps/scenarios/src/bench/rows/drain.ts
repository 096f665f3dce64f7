import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { bareAppend, clientOf, emulatorIn, instantDelta, sharedChat } from "../deltas.ts";
import { stateWhere, tapped, type Delta } from "../deltas.ts";
import { MESSAGE } from "../material.ts";
import { interleave, timed } from "../sample.ts";

const BACKLOG = 10_000;

/** The backlog builds up behind a first record, whose receipt is held back. */
async function deliver(directory: string, delta: Delta) {
  const batches: (readonly string[])[] = [];
  const [answered, released] = [Promise.withResolvers(), Promise.withResolvers<undefined>()];
  const client = tapped(clientOf(delta), (lines, answer) => {
    batches.push(lines);
    answered.resolve(answer);
    return released.promise;
  });
  await using chat = await sharedChat(directory, { delta: client });
  const say = (id: number) =>
    chat.agent.emit({ type: "agent_message", id: `${id}`, text: MESSAGE });
  say(0);
  await answered.promise;
  for (let id = 1; id <= BACKLOG; id++) say(id);
  await stateWhere(chat.session, (state) => "unsent" in state && state.unsent === BACKLOG + 1);
  // Saving the backlog is another row's work.
  await setTimeout(500);

  const ms = await timed(() => {
    released.resolve(undefined);
    return chat.session.flush();
  });
  const [first = "", ...backlog] = batches.flat();
  assert(backlog.length === BACKLOG);
  return { ms, first, backlog };
}

async function compare(directory: string, freshDelta: () => Delta) {
  const { first, backlog } = await deliver(directory, freshDelta());
  const { ours, bare } = await interleave(7, {
    ours: async () => (await deliver(directory, freshDelta())).ms,
    async bare() {
      const delta = freshDelta();
      const chat = await sharedChat(directory, { delta: clientOf(delta) });
      await chat.session.close();
      await bareAppend(delta, chat.threadId, [first]);
      return timed(() => bareAppend(delta, chat.threadId, backlog));
    },
  });
  return ratio(ours, bare);
}

export default defineBenchmark({
  targets: { drain: 1.25, "drain-instant": null },
  measure: async (directory) => ({
    drain: await compare(directory, () => emulatorIn(directory).computer("ada")),
    "drain-instant": await compare(directory, () => instantDelta),
  }),
});
