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
  /** The emulator's setting, where it has one for this. */
  id: string;
  text: string;
  /** The answer that Delta Bridge relies on. Without one, it should work under any. */
  expected?: Answer;
  /** The first contract under which the question makes sense. */
  contract?: number;
  ask(trial: Trial): Promise<Answer>;
}

export const RUNNING = { sessionUpdate: "state_update", state: "running" };
export const IDLE = { sessionUpdate: "state_update", state: "idle", stopReason: "end_turn" };

export const message = (text = "Made-up text", messageId = text) => ({
  sessionUpdate: "agent_message",
  messageId,
  content: [{ type: "text", text }],
});

/** A producer of its own, so that a record which Delta refuses holds up no other question. */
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

/** One attempt at one question. What it starts ends with it. */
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

  /** Waits for what must happen. Only the question's time limit ends it otherwise. */
  async until(isSo: () => unknown): Promise<void> {
    while (!(await isSo())) await systemClock.sleep(this.#settleMs / 20, this.signal);
  }

  /** Waits a little for what may never happen, and says whether it did. */
  async soon(isSo: () => unknown): Promise<boolean> {
    const endMs = Date.now() + this.#settleMs;
    await this.until(async () => (await isSo()) || Date.now() > endMs);
    return Boolean(await isSo());
  }

  /** Has `end` wait for something that the trial's signal stops. */
  track(work: Promise<unknown>): void {
    this.#running.push(work);
  }

  async keep<Ready>(starting: Promise<Mount<Ready>>): Promise<Mount<Ready>> {
    const mount = await starting;
    this.track(mount.ended);
    return mount;
  }

  /** Resolves once the watch is live. Its `until` also throws what ended the watch. */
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
      /** Has `sender` say something new. Once that shows, so has all that it sent before. */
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
