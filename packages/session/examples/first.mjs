import { randomUUID } from "node:crypto";
import { createAgent, openSession } from "@delta-bridge/session";

const agent = createAgent({ name: "My Agent" });
const session = await openSession({ agent, source: "my-agent" });
const { url } = await session.share(); // Private, until you say otherwise.
console.log(url);

agent.emit({ type: "turn_start" });
agent.emit({ type: "user_message", id: randomUUID(), text: "What is due in May?" });
const id = randomUUID();
agent.emit({ type: "agent_message", id, text: "Sow the", partial: true });
agent.emit({ type: "agent_message", id, text: "Sow the basil." });
agent.emit({ type: "turn_end" });

const { unsent } = await session.close({ timeoutMs: 30_000 });
if (unsent > 0) console.error(`${unsent} records wait on disk for deliverUnsent().`);
