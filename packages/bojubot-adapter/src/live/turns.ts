import type { Outcome } from "@delta-bridge/acp-records";
import { randomUUID } from "node:crypto";
import type { TurnResult } from "../host/api.ts";
import type { Past } from "../stored/past.ts";
import { shownPrompt } from "../text/prompt.ts";
import { withSkillNames } from "../text/skills.ts";
import type { Host, LiveChat } from "./chat.ts";
import type { Chats } from "./chats.ts";
import { guarded } from "./listeners.ts";
import { MissedTurn } from "./missed-turn.ts";
import { PromptGuesser, promptOfSend, type Prompt } from "./prompts.ts";
import { Run } from "./run.ts";

const BUSY_MESSAGE = "A turn is already in progress";

/** BojuBot's message names the agent's binary, or quotes the process. Only its code is passed on. */
function failureOf(message: string): string {
  const code = /\bspawn\b.* (E[A-Z]{2,12})$/.exec(message)?.[1];
  return code ? `The agent could not be started (${code}).` : "The agent's process failed.";
}

/** Finds the turns in a panel's events, which name neither their turn nor their chat. */
export class Turns {
  readonly #host: Host;
  readonly #chats: Chats;
  readonly #guesser: PromptGuesser;
  #open: { chat: LiveChat; run: Run } | MissedTurn | undefined;
  /** Set during `send`, until it starts a process. A send may be refused. */
  #sending: { prompt: Prompt; past: Past | undefined; isStopped?: boolean } | undefined;
  /** Chats whose follow-ups are stopped as they start, until the next prompt. */
  readonly #stopped = new Set<LiveChat>();
  /** Released versions start a follow-up before they report the last process done. */
  #awaitsLateDone = false;

  constructor(host: Host, chats: Chats) {
    this.#host = host;
    this.#chats = chats;
    this.#guesser = new PromptGuesser(host.probe);
    chats.changes.add(() => this.#guesser.forget());
    if (host.probe.isBusy()) this.running();
  }

  /** Notes that a process runs. Returns it, unless it began before the panel was attached. */
  running(): Run | undefined {
    this.#open ??= new MissedTurn(
      this.#chats.current,
      guarded(() => {
        if (this.#host.probe.isBusy() === false) this.abandon();
      }, this.#host.onError),
    );
    return this.run;
  }

  get run(): Run | undefined {
    return this.#open instanceof MissedTurn ? undefined : this.#open?.run;
  }

  /** The chat whose turn runs, which the panel may have left. */
  get chat(): LiveChat {
    return this.#open?.chat ?? this.#chats.current;
  }

  /** Whether nothing runs, and no follow-up is about to. */
  get isIdle(): boolean {
    return !this.#open && !this.#host.probe.isBusy() && !this.#guesser.expectsFollowUp;
  }

  stop(chat: LiveChat): void {
    this.#stopped.add(chat);
    // A listener that hears `turn:start` before we do may be the caller.
    if (this.#sending && chat.isOpen) this.#sending.isStopped = true;
    if (this.#open?.chat === chat) this.#terminate();
  }

  beforeSend(prompt: string, typed: string | undefined): void {
    const past = this.#open ? undefined : this.#openChat().pastNow();
    this.#sending = { prompt: promptOfSend(prompt, typed), past };
  }

  afterSend(): void {
    this.#sending = undefined;
  }

  start(): void {
    const previous = this.#open;
    const sent = this.#sending;
    this.#sending = undefined;
    this.#awaitsLateDone = previous !== undefined;

    const chat = previous && sent?.prompt.origin !== "person" ? previous.chat : this.#openChat();
    const guess = this.#guesser.guess(chat, previous !== undefined);
    const { origin, typed } = sent?.prompt ?? guess;
    const continues = this.run !== undefined && origin === "follow_up";
    this.run?.complete();
    if (continues) this.run.close();
    else this.#end({ stopReason: "end_turn" });

    const { probe, onError } = this.#host;
    const run = new Run({
      stdout: probe.claudeStdout(),
      stopSignal: probe.capabilities.stopSignal,
      emit: (event) => chat.events.emit(event),
      onError,
    });
    this.#open = { chat, run };
    if (origin !== "follow_up" && !sent?.isStopped) this.#stopped.delete(chat);
    if (this.#stopped.has(chat)) this.#terminate();
    if (continues) return;

    chat.pastOfTurn = sent?.past ?? chat.pastNow();
    chat.events.emit({ type: "turn_start", origin, conversationId: chat.conversationId });
    if (origin === "follow_up") return;
    const text = shownPrompt(withSkillNames(typed ?? "", this.#host.archive.skills()));
    chat.events.emit({ type: "user_message", id: randomUUID(), text });
  }

  /** A rename and the end of a first turn are one event. Only the latter brings a new id. */
  updated({ sessionId }: { sessionId?: string | undefined }): void {
    const { current } = this.#chats;
    const owner = this.chat;
    const mayHaveRun = this.#open !== undefined || current.chatId === undefined;
    const endsTurn = !!sessionId && mayHaveRun && !current.hasHad(sessionId);
    if (endsTurn) {
      this.run?.close();
      owner.identify(sessionId);
    }
    const chat = this.#chats.follow();
    // After a switch in mid-turn, released versions title the new chat with the old one's prompt.
    if (!endsTurn || chat === owner) chat.rename(this.#host.coordinator.sessionTitle);
  }

  done(result: TurnResult): void {
    const isLate = this.#awaitsLateDone && this.#host.probe.isBusy() !== false;
    this.#awaitsLateDone = false;
    if (!isLate && result.clean) this.run?.complete();
    if (!isLate) this.run?.close();
    const { chat } = this;
    chat.identify(result.sessionId);
    if (isLate) return;
    this.#guesser.turnDone(chat, result);
    this.#end((run) => run.outcome(result.clean));
  }

  error(message: string): void {
    const isRefusal =
      this.#sending !== undefined ||
      this.#host.probe.isRefusing ||
      message.startsWith(BUSY_MESSAGE);
    if (!isRefusal) this.#end({ stopReason: "error", error: failureOf(message) });
  }

  /** Ends the open turn now, because BojuBot's report of its end will not reach us. */
  abandon(): void {
    this.run?.stop();
    this.#end({ stopReason: "cancelled" });
  }

  #terminate(): void {
    this.run?.stop();
    this.#host.probe.terminate();
  }

  #openChat(): LiveChat {
    const chat = this.#chats.follow();
    chat.refresh();
    return chat;
  }

  #end(outcome: Outcome | ((run: Run) => Outcome)): void {
    const turn = this.#open;
    this.#open = undefined;
    if (turn instanceof MissedTurn) {
      turn.end();
      return;
    }
    if (!turn) return;
    turn.run.close();
    turn.chat.pastOfTurn = undefined;
    const ending = typeof outcome === "function" ? outcome(turn.run) : outcome;
    turn.chat.events.emit({ type: "turn_end", ...ending });
  }
}
