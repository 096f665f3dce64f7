import { createChat, openSession } from "@delta-bridge/session";

const { agent, ask } = createChat({ name: "My Agent" }, (turn) => {
  turn.say("Sow the ");
  turn.say("basil.");
});
const session = await openSession({ agent, source: "my-agent" });
const { url } = await session.share(); // Private, until you say otherwise.
console.log(url);

await ask("What is due in May?");

const { unsent } = await session.close({ timeoutMs: 30_000 });
if (unsent > 0) console.error(`${unsent} records wait on disk for deliverUnsent().`);
