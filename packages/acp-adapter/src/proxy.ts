import type { AcpProxy, AcpProxyOptions } from "./api.ts";
import { Lines } from "./lines.ts";
import {
  isRequest,
  messagesIn,
  readGreeting,
  toolCallIn,
  type Message,
  type Request,
} from "./messages.ts";
import { Peers } from "./peers.ts";
import { createSessions, OPENING } from "./sessions.ts";

const CLOSING = ["session/close", "session/delete"];
const FOLLOWED = [
  "initialize",
  "session/prompt",
  "session/cancel",
  "$/cancel_request",
  ...OPENING,
  ...CLOSING,
];

/**
 * Sits between an ACP client and an ACP agent, v1 or v2, and hands out each session as an `Agent`.
 * Every line passes byte for byte, but for a prompt that gains context, a session that is moved and
 * a batch that is split.
 */
export function createAcpProxy(options: AcpProxyOptions): AcpProxy {
  const toAgent = new Lines({ onLine: onClientLine, onEnd: onClientLeft });
  const toClient = new Lines({ onLine: onAgentLine, onEnd: onAgentLeft });
  const peers = new Peers(toAgent, toClient);
  const sessions = createSessions(peers, options);
  let hasClientLeft = false;
  toClient.on("close", onAgentLeft);

  function onClientLine(line: Buffer) {
    const messages = messagesIn(line);
    const isFollowed = ({ message }: { message: Message }) =>
      FOLLOWED.includes(message.method ?? "") || peers.isOurs(message);
    if (!messages.some(isFollowed)) toAgent.send(line);
    // One message of a batch cannot be held, so such a batch goes on as single messages.
    else for (const { message, alone } of messages) fromClient(message, alone);
  }

  function fromClient(message: Message, line: Buffer) {
    const { method, params } = message;
    if (isRequest(message)) onRequest(message, line);
    else if (!peers.settle("client", message)) toAgent.send(line);

    if (method === "session/cancel") sessions.find(params?.sessionId)?.onCancel();
    if (method === "$/cancel_request")
      for (const { prompts } of sessions.all()) prompts.cancel(params?.requestId ?? null);
  }

  function onRequest(request: Request, line: Buffer) {
    const { method = "", params } = request;
    const session = sessions.find(params?.sessionId);
    if (OPENING.includes(method)) {
      sessions.open(request, line);
    } else if (method === "session/prompt" && session) {
      session.onPrompt(request, line);
    } else {
      peers.forward(request, line, ({ result, error }) => {
        if (method === "initialize") peers.agent = readGreeting(result);
        if (CLOSING.includes(method) && session && !error) sessions.close(session);
      });
    }
  }

  function onAgentLine(line: Buffer) {
    try {
      for (const { message } of messagesIn(line)) fromAgent(message);
    } catch (error) {
      options.onError?.(error);
    }
    toClient.send(line);
  }

  function fromAgent(message: Message) {
    const { method, params } = message;
    const turns = sessions.find(params?.sessionId)?.turns;
    if (method === "session/update") turns?.onUpdate(params?.update);
    else if (method === "session/request_permission") turns?.onUpdate(toolCallIn(params));
    else peers.settle("agent", message);
  }

  /** What the client has sent still reaches the agent. */
  function onClientLeft() {
    hasClientLeft = true;
    peers.onClientLeft();
    return Promise.all(sessions.all().flatMap(({ prompts }) => prompts.waiting ?? []));
  }

  function onAgentLeft(): undefined {
    const error = hasClientLeft ? undefined : "The agent exited before it finished.";
    for (const session of sessions.all()) sessions.close(session, error);
  }

  return { toAgent, toClient };
}
