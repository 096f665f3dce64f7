import { createInterface } from "node:readline";
import { createAcpProxy } from "@delta-bridge/acp-adapter";
import { describeAgentContract } from "@delta-bridge/session/testing";
import { describe, expect, it } from "vitest";

const sessionId = "s";
const writerTo = (stream) => (message) => stream.write(`${JSON.stringify(message)}\n`);

/** Plays the client and the agent on either side of the proxy. */
async function start(script, version) {
  const opened = Promise.withResolvers();
  const { toAgent, toClient } = createAcpProxy({ onSession: opened.resolve });
  const [asClient, asAgent] = [writerTo(toAgent), writerTo(toClient)];
  const update = (update) => asAgent({ method: "session/update", params: { sessionId, update } });
  const received = [];
  let lastId = 0;
  let promptId;

  function end(stopReason) {
    if (version === 1) asAgent({ id: promptId, result: { stopReason } });
    else update({ sessionUpdate: "state_update", state: "idle", stopReason });
  }

  function play(id, { prompt }) {
    promptId = id;
    received.push(prompt.map(({ text }) => text).join(""));
    if (version === 2) {
      asAgent({ id, result: { messageId: "prompt" } });
      update({ sessionUpdate: "user_message", messageId: "prompt", content: prompt });
      update({ sessionUpdate: "state_update", state: "running" });
    }
    for (const text of script.find((turn) => received.at(-1).includes(turn.prompt)).chunks)
      update({
        sessionUpdate: "agent_message_chunk",
        messageId: "1",
        content: { type: "text", text },
      });
    update({
      sessionUpdate: "tool_call_update",
      toolCallId: "1",
      title: "Wait",
      status: "in_progress",
    });
  }

  const request = (method, params) => asClient({ id: ++lastId, method, params });
  toClient.resume();
  createInterface({ input: toAgent }).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    if (method === "session/prompt") play(id, params);
    else if (method === "session/cancel") end("cancelled");
    else asAgent({ id, result: { protocolVersion: version, sessionId } });
    if (method === "initialize") request("session/new", { cwd: "/vault" });
  });
  request("initialize", {});

  return {
    agent: await opened.promise,
    prompt: ({ prompt }) =>
      request("session/prompt", { sessionId, prompt: [{ type: "text", text: prompt }] }),
    finish() {
      update({ sessionUpdate: "tool_call_update", toolCallId: "1", status: "completed" });
      end("end_turn");
    },
    received: () => received,
  };
}

for (const version of [1, 2]) {
  describeAgentContract(
    `An ACP v${version} session`,
    { start: (script) => start(script, version), without: ["history"] },
    { describe, it, expect },
  );
}
