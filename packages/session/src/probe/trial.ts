import {
  createThreadView,
  type DeltaCli,
  type Frame,
  type Mount,
  type WatchOptions,
} from "@delta-bridge/delta-cli";
import { systemClock } from "@delta-bridge/outbox";
import { word, type Answer, type Word } from "./answers.ts";
import type { Scratch } from "./scratch.ts";

export interface Question {
  /** Where the emulator has a setting for this behaviour, the id is that setting's name. */
  id: string;
  text: string;
  /** The answer that Delta Bridge relies on. Absent if it should work with any answer. */
  expected?: Answer;
  /** The first contract under which the question makes sense. */
  contract?: number;
  ask(trial: Trial): Promise<Answer>;
}

const RUNNING = { sessionUpdate: "state_update", state: "running" };
export const IDLE = { sessionUpdate: "state_update", state: "idle", stopReason: "end_turn" };

export const message = (text = "Made-up text", messageId = text) => ({
  sessionUpdate: "agent_message",
  messageId,
  content: [{ type: "text", text }],
});

/**
 * Sends records under its own producer id, so that one that Delta refuses blocks no other question.
 */
export class Sender {
  producerName = "Delta Bridge probe";
  acknowledge: "local" | "server" = "local";
  readonly producer;
  readonly #trial: Trial;
  #sequence = 1;
  #turn: number | undefined;

  constructor(trial: Trial) {
    this.#trial = trial;
    this.producer = trial.scratch.newProducer();
  }

  /** The next record, with any of its fields replaced. */
  line(update: object, fields: object = {}): string {
    const numbers = { sequence: this.#sequence, turnSequence: this.#turn };
    return JSON.stringify({ schemaVersion: 1, ...numbers, update, ...fields });
  }

  /** Resolves to the receipt's disposition. */
  async sendLine(line: string): Promise<Word> {
    const { delta, thread, signal } = this.#trial;
    const { producer, producerName, acknowledge } = this;
    const options = { ...producer, producerName, acknowledge, signal };
    const [receipt] = await delta.append(thread, [line], options);
    this.#sequence = receipt?.next_sequence ?? this.#sequence;
    return word(receipt?.disposition);
  }

  send(update: object, fields?: object): Promise<Word> {
    return this.sendLine(this.line(update, fields));
  }

  async openTurn(): Promise<this> {
    this.#turn = this.#sequence;
    await this.send(RUNNING);
    return this;
  }

  status() {
    const { delta, thread, signal } = this.#trial;
    return delta.status(thread, { ...this.producer, signal });
  }

  async turnStatus(): Promise<Word> {
    return word((await this.status()).producer?.turn?.status);
  }
}

/** One attempt at one question. The watches and mounts that it starts are stopped when it ends. */
export class Trial {
  readonly delta: DeltaCli;
  readonly scratch: Scratch;
  readonly signal: AbortSignal;
  readonly #settleMs: number;
  readonly #ended = new AbortController();
  readonly #running: Promise<unknown>[] = [];

  constructor(scratch: Scratch, settleMs: number, signal: AbortSignal) {
    this.delta = scratch.delta;
    this.scratch = scratch;
    this.signal = AbortSignal.any([signal, this.#ended.signal]);
    this.#settleMs = settleMs;
  }

  get thread(): string {
    return this.scratch.thread;
  }

  sender(): Sender {
    return new Sender(this);
  }

  /** A new sender in a turn of its own, which takes over any other. */
  turn(): Promise<Sender> {
    return this.sender().openTurn();
  }

  /** Waits until the condition is true, or until the question's time limit. */
  async until(isSo: () => unknown): Promise<void> {
    while (!(await isSo())) await systemClock.sleep(this.#settleMs / 20, this.signal);
  }

  /** Waits up to `settleMs` for the condition, and resolves to whether it became true. */
  async soon(isSo: () => unknown): Promise<boolean> {
    const endMs = Date.now() + this.#settleMs;
    await this.until(async () => (await isSo()) || Date.now() > endMs);
    return Boolean(await isSo());
  }

  /** Makes `end` wait for `work`, which must stop when the trial's signal aborts. */
  track(work: Promise<unknown>): void {
    this.#running.push(work);
  }

  async keep<Ready>(starting: Promise<Mount<Ready>>): Promise<Mount<Ready>> {
    const mount = await starting;
    this.track(mount.ended);
    return mount;
  }

  /**
   * Starts a watch, and resolves once it is live. The returned `until` throws if the watch fails.
   */
  async watch(options: WatchOptions = {}) {
    const frames: Frame[] = [];
    const view = createThreadView();
    const stopping = new AbortController();
    const signal = AbortSignal.any([this.signal, stopping.signal]);
    let failure: Error | undefined;
    const read = async () => {
      for await (const frame of this.delta.watch(this.thread, { ...options, signal })) {
        frames.push(frame);
        view.apply(frame);
      }
    };
    const ended = read().catch((error: unknown) => void (failure = error as Error));
    this.track(ended);
    const until = (isSo: () => unknown) =>
      this.until(() => isSo() || (failure && Promise.reject(failure)));
    const find = (text: string) =>
      view.items().find(({ content }) => JSON.stringify(content ?? "").includes(text));

    await until(() => view.live);
    return {
      frames,
      find,
      until,
      /**
       * Sends a marker message and waits for it. By then the watch has all of `sender`'s earlier
       * records too.
       */
      async catchUp(sender: Sender) {
        const text = `End of question ${crypto.randomUUID()}`;
        await sender.send(message(text));
        await until(() => find(text));
      },
      stop() {
        stopping.abort();
        return ended;
      },
    };
  }

  async end(): Promise<void> {
    this.#ended.abort();
    await Promise.allSettled(this.#running);
  }
}
