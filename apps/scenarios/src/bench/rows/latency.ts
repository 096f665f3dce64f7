import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { defineBenchmark, ratio } from "../benchmark.ts";
import { bareAppend, clientOf, emulatorIn, instantDelta, sharedChat } from "../deltas.ts";
import { stateWhere } from "../deltas.ts";
import { MESSAGE, messageRecord } from "../material.ts";
import { interleave, timed } from "../sample.ts";

const ROUNDS = 41;
/** Lets every watch finish with one record before the next is timed. */
const REST_MS = 100;

type SharedChat = Awaited<ReturnType<typeof sharedChat>>;

function say({ agent, session }: SharedChat, id: number) {
  agent.emit({ type: "agent_message", id: `${id}`, text: MESSAGE });
  return stateWhere(session, (state) => "unsent" in state && state.unsent === 0);
}

async function untilWatched(directory: string) {
  const emulator = emulatorIn(directory);
  const ada = emulator.computer("ada");
  await using chat = await sharedChat(directory, { delta: clientOf(ada) });
  const frames = new EventEmitter();
  const stopped = new AbortController();
  const watch = clientOf(emulator.computer("bo")).watch(chat.url, { signal: stopped.signal });
  const watching = (async () => {
    for await (const { type } of watch) frames.emit(type);
  })();
  await once(frames, "live");

  async function untilSeen(send: () => Promise<void>) {
    await setTimeout(REST_MS);
    let sending: Promise<void> | undefined;
    const ms = await timed(() => {
      sending = send();
      return once(frames, "item");
    });
    await sending;
    return ms;
  }
  let [said, sent] = [0, 0];
  const { ours, bare } = await interleave(ROUNDS, {
    ours: () => untilSeen(() => say(chat, ++said)),
    bare: () => untilSeen(() => bareAppend(ada, chat.threadId, [messageRecord(++sent)])),
  });
  stopped.abort();
  await watching;
  return ratio(ours, bare);
}

/** A `delta` that does nothing shows nothing, so here both sides end with its answer. */
async function untilAnswered(directory: string) {
  await using chat = await sharedChat(directory, { delta: clientOf(instantDelta) });
  const afterRest = (send: () => Promise<void>) => setTimeout(REST_MS).then(() => timed(send));
  let said = 0;
  const { ours, bare } = await interleave(ROUNDS, {
    ours: () => afterRest(() => say(chat, ++said)),
    bare: () => afterRest(() => bareAppend(instantDelta, chat.threadId, [messageRecord(1)])),
  });
  return ratio(ours, bare);
}

export default defineBenchmark({
  targets: { latency: 1.25, "latency-instant": null },
  measure: async (directory) => ({
    latency: await untilWatched(directory),
    "latency-instant": await untilAnswered(directory),
  }),
});
