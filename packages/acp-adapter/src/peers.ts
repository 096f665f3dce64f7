import { randomUUID } from "node:crypto";
import type { Question } from "./api.ts";
import type { Lines } from "./lines.ts";
import {
  choiceSchema,
  readGreeting,
  toLine,
  type Id,
  type Message,
  type Request,
} from "./messages.ts";

/** What a session can say to the client and to the agent, in the version that they have agreed. */
export class Peers {
  agent = readGreeting();
  readonly #toAgent: Lines;
  readonly #toClient: Lines;
  readonly #awaitedFromAgent = new Map<Id, (response: Message) => void>();
  /** Our own requests. One stays here until it is answered, so that the agent never gets the answer. */
  readonly #awaitedFromClient = new Map<Id, (response: Message) => void>();
  #hasClientLeft = false;

  constructor(toAgent: Lines, toClient: Lines) {
    this.#toAgent = toAgent;
    this.#toClient = toClient;
  }

  get isV1(): boolean {
    return this.agent.version < 2;
  }

  /** Passes on a request of the client. `onResponse` runs just before the client gets the answer. */
  forward({ id }: Request, line: Buffer, onResponse: (response: Message) => void): void {
    this.#awaitedFromAgent.set(id, onResponse);
    this.#toAgent.send(line);
  }

  /** Whether a message from the client answers a question of ours. */
  isOurs({ id, method }: Message): boolean {
    return id !== undefined && method === undefined && this.#awaitedFromClient.has(id);
  }

  /** Hands a response to whoever awaits it, and says whether anyone did. */
  settle(from: "agent" | "client", response: Message): boolean {
    const awaited = from === "agent" ? this.#awaitedFromAgent : this.#awaitedFromClient;
    if (response.id === undefined || response.method !== undefined) return false;
    const callback = awaited.get(response.id);
    awaited.delete(response.id);
    callback?.(response);
    return callback !== undefined;
  }

  /** Answers a request of the client in the agent's place. */
  answer({ id }: Request, response: Pick<Message, "result" | "error">): void {
    this.#toClient.send(toLine({ id, ...response }));
  }

  cancel(sessionId: string): void {
    this.#toAgent.send(toLine({ method: "session/cancel", params: { sessionId } }));
  }

  tell(sessionId: string, text: string): void {
    const update = {
      sessionUpdate: "agent_message_chunk",
      messageId: randomUUID(),
      // A v1 client may join it to the agent's own text.
      content: { type: "text", text: `\n\n${text}\n\n` },
    };
    this.#toClient.send(toLine({ method: "session/update", params: { sessionId, update } }));
  }

  ask(sessionId: string, { title, details, yes, no }: Question, signal: AbortSignal) {
    if (signal.aborted || this.#hasClientLeft) return Promise.resolve(false);
    const id = `delta-bridge-${randomUUID()}`;
    const content = [{ type: "content", content: { type: "text", text: details } }];
    const subject = this.isV1
      ? { toolCall: { toolCallId: id, title, kind: "other", status: "pending", content } }
      : { title, description: details };
    const options = [
      { optionId: "yes", name: yes, kind: "allow_once" },
      { optionId: "no", name: no, kind: "reject_once" },
    ];
    return new Promise<boolean>((resolve) => {
      signal.addEventListener("abort", () => resolve(false), { once: true });
      this.#awaitedFromClient.set(id, ({ result }) =>
        resolve(choiceSchema.safeParse(result).data?.outcome.optionId === "yes"),
      );
      const params = { sessionId, ...subject, options };
      this.#toClient.send(toLine({ id, method: "session/request_permission", params }));
    });
  }

  onClientLeft(): void {
    this.#hasClientLeft = true;
    for (const id of this.#awaitedFromClient.keys()) this.settle("client", { id });
  }
}
