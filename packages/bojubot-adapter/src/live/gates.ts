import type { PromptDecision, PromptGate } from "@delta-bridge/acp-records";
import type { ConfinedChats } from "../confine/confined-chats.ts";
import type { Send } from "../host/probe.ts";
import { withContext, withheldReply, withoutPersonalContext } from "../text/context.ts";
import { grantsFullAccess, isQueryReply } from "../text/prompt.ts";
import { hasAttachments, withWhatWasUsedUp, type Built } from "../text/resend.ts";
import type { Host, LiveChat } from "./chat.ts";
import type { Chats } from "./chats.ts";
import { guarded } from "./listeners.ts";

const DEADLINE_MINUTES = 15;
const HOW_TO_RESEND = "Press Up to send the same words again, and their attachments go with them.";
const RELEASE: PromptDecision = { kind: "release" };

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

interface Hold extends Built {
  chat: LiveChat;
  gate: PromptGate | undefined;
  send: Send;
  takesContext: boolean;
  waiting: AbortController;
  deadline?: ReturnType<typeof setTimeout>;
  endBusy?: () => void;
}

/**
 * Stands between a panel and its agent. The panel shows Stop from the moment of sending, so every
 * prompt that comes in here must leave as a turn or as an error.
 */
export class Gates {
  readonly #host: Host;
  readonly #chats: Chats;
  readonly #gates = new Map<LiveChat, PromptGate>();
  readonly #confined: ConfinedChats;
  /** A chat's latest prompt, if it was refused. */
  readonly #unsent = new WeakMap<LiveChat, Built>();
  /** Where the latest prompt went. Its follow-up can come after the panel has switched. */
  #lastChat: LiveChat | undefined;
  #hold: Hold | undefined;

  constructor(host: Host, chats: Chats, confined: ConfinedChats) {
    this.#confined = confined;
    this.#host = host;
    this.#chats = chats;
    chats.changes.add(() => this.dropUnseen("the panel opened another chat."));
  }

  get isHolding(): boolean {
    return this.#hold !== undefined;
  }

  /** A chat has one gate, the latest. */
  add(chat: LiveChat, gate: PromptGate): () => void {
    this.#gates.set(chat, gate);
    return () => {
      if (this.#gates.get(chat) === gate) this.#gates.delete(chat);
      if (this.#hold?.chat === chat && this.#hold.gate === gate) {
        this.drop("the chat was disconnected while it waited.");
      }
    };
  }

  send(send: Send): void {
    const { typed, prompt } = send;
    // The panel shows one turn, and by now that is this one. A held prompt would run unseen.
    this.#notice("a later one took its place.");
    this.#withdraw();
    if (typed !== undefined) this.#ask(send, typed);
    else send.pass(isQueryReply(prompt) && this.#hidesVault() ? withheldReply(prompt) : prompt);
  }

  /** Refuses the prompt that is held, if there is one. */
  drop(reason: string): void {
    this.#refuse(`Your prompt was not sent: ${reason}`);
  }

  /** Refuses the held prompt and shows a notice, for when the prompt's bubble may be gone. */
  dropUnseen(reason: string): void {
    this.#notice(reason);
    this.drop(reason);
  }

  #notice(reason: string): void {
    if (!this.#hold) return;
    const { onNotice, onError } = this.#host;
    guarded(onNotice, onError)(`Your prompt was not sent: ${reason} It read: ${this.#hold.typed}`);
  }

  #ask(send: Send, typed: string): void {
    const chat = this.#chats.follow();
    const gate = this.#gates.get(chat);
    const takesContext = !typed.startsWith("/") && !send.prompt.startsWith("/");
    const unsent = takesContext ? this.#unsent.get(chat) : undefined;
    const prompt = unsent
      ? withWhatWasUsedUp({ prompt: send.prompt, typed }, unsent, !chat.conversationId)
      : send.prompt;
    const waiting = new AbortController();
    const hold: Hold = { chat, gate, send, prompt, typed, takesContext, waiting };
    this.#hold = hold;

    let answer: ReturnType<PromptGate>;
    try {
      answer = gate?.({ takesContext, signal: hold.waiting.signal }) ?? RELEASE;
    } catch (error) {
      this.#fail(hold, error);
      return;
    }
    if ("kind" in answer) this.#decide(hold, answer);
    else this.#await(hold, answer);
  }

  #await(hold: Hold, answer: Promise<PromptDecision>): void {
    const { onError, probe } = this.#host;
    const decide = (decision: PromptDecision) => this.#decide(hold, decision);
    // By now BojuBot's own caller has gone, and cannot hear that sending failed.
    const onUnsent = (error: unknown) => {
      this.#take();
      probe.refuse(`Your prompt was not sent: ${messageOf(error)}`);
      onError(error);
    };
    answer.then(guarded(decide, onUnsent), (error: unknown) => this.#fail(hold, error));
    if (this.#hold !== hold) return;
    hold.endBusy = probe.showBusy();
    hold.deadline = setTimeout(
      () => this.drop(`the chat was still not ready after ${DEADLINE_MINUTES} minutes.`),
      DEADLINE_MINUTES * 60_000,
    );
  }

  #decide(hold: Hold, decision: PromptDecision): void {
    // The coordinator switches chats some time before it says so.
    this.#chats.follow();
    if (this.#hold !== hold) return;
    if (decision.kind === "refuse") {
      this.#refuse(decision.message);
      return;
    }
    const { chat, send, typed, takesContext } = hold;
    chat.isImpersonal = decision.withoutPersonalContext ?? chat.startedAfresh;
    const isImpersonal = this.#confined.has(chat);
    if (isImpersonal && this.#hasUnaskedFullAccess(chat, typed)) {
      this.drop(
        "a joined chat, or a shared folder's, does not run in Full access. Choose another permission mode.",
      );
      return;
    }
    this.#take();
    this.#lastChat = chat;
    if (takesContext) this.#unsent.delete(chat);

    const prompt = isImpersonal ? withoutPersonalContext(hold.prompt, typed) : hold.prompt;
    const context = takesContext ? decision.context : undefined;
    send.pass(context ? withContext(prompt, context, this.#host.probe.contextTag()) : prompt);
  }

  /**
   * The mode in BojuBot's settings is for all chats, and a chat's stored one can be edited by sync.
   * Only a button in this chat shows that the user wants it for teammates' words and files too.
   */
  #hasUnaskedFullAccess(chat: LiveChat, typed: string): boolean {
    const isFull = this.#host.coordinator.getEffectivePermissionMode?.() === "full";
    chat.wasGrantedFullAccess = isFull && (chat.wasGrantedFullAccess || grantsFullAccess(typed));
    return isFull && !chat.wasGrantedFullAccess;
  }

  #hidesVault(): boolean {
    const chats = [this.#lastChat, this.#chats.follow()];
    return chats.some((chat) => chat && this.#confined.has(chat));
  }

  #fail(hold: Hold, error: unknown): void {
    if (this.#hold !== hold) return;
    this.drop(messageOf(error));
    guarded(this.#host.onError, () => undefined)(error);
  }

  #refuse(message: string): void {
    const unsent = this.#withdraw();
    if (!unsent) return;
    const advice = hasAttachments(unsent) ? ` ${HOW_TO_RESEND}` : "";
    guarded(() => this.#host.probe.refuse(message + advice), this.#host.onError)();
  }

  #withdraw(): Built | undefined {
    const hold = this.#take();
    if (!hold) return undefined;
    const unsent = { prompt: hold.prompt, typed: hold.typed };
    if (hold.takesContext) this.#unsent.set(hold.chat, unsent);
    hold.waiting.abort();
    return unsent;
  }

  #take(): Hold | undefined {
    const hold = this.#hold;
    this.#hold = undefined;
    clearTimeout(hold?.deadline);
    hold?.endBusy?.();
    return hold;
  }
}
