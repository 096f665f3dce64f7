import { resolve } from "node:path";
import type { Decision, FirstTree, Halt, Mirror, MirrorOptions, MirrorState } from "./api.ts";
import { checked } from "./checked.ts";
import type { Preview, Side, SyncResult, Version, Versions } from "./api.ts";
import { Engine } from "./engine.ts";
import { codeOf, messageOf, MirrorError } from "./errors.ts";
import { refuseOverlap, settleOptions, type Settings } from "./options.ts";
import { Halted, Interrupted } from "./pass/context.ts";
import { Report } from "./report.ts";
import { decisionsSchema } from "./state/choices.ts";
import { inboxPath } from "./state/exchange.ts";
import { Watching } from "./watching.ts";

/** Reads the saved state, or makes it. Neither root is touched until a pass runs. */
export async function openMirror(options: MirrorOptions): Promise<Mirror> {
  const settings = settleOptions(options);
  refuseOverlap(settings);
  const engine = new Engine(settings);
  await engine.open();
  const message = engine.ledger.facts.awaitingApproval;
  const halted = message === undefined ? undefined : { code: "needs_approval" as const, message };
  return new OpenMirror(settings, engine, new Report(engine, settings.stateDirectory, halted));
}

/** Decides when the engine runs: one task at a time, and no pass while a mount is changing. */
class OpenMirror implements Mirror {
  readonly versions: Versions;
  readonly #settings: Settings;
  readonly #engine: Engine;
  readonly #report: Report;
  #roots: Record<Side, string>;
  #mount: "none" | "starting" | "ready" | "stopping" | "stopping unready" = "none";
  #watching: Watching | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** The pass that `sync()` calls can share, because it has not begun. */
  #nextSync: Promise<SyncResult> | undefined;
  #closing: Promise<void> | undefined;
  /** Incremented to cancel the passes that were requested so far. */
  #stops = 0;
  /** Incremented to restart a running pass, because its information is out of date. */
  #restarts = 0;
  /** False after a pass that did not finish, which may have used up the watcher's hints. */
  #mayTrustHints = false;
  #isAdmitting = false;

  constructor(settings: Settings, engine: Engine, report: Report) {
    this.#settings = settings;
    this.#engine = engine;
    this.#report = report;
    this.#roots = { folder: settings.folder, checkout: settings.checkout };
    this.versions = engine.versions;
  }

  get folder(): string {
    return this.#roots.folder;
  }

  get checkout(): string {
    return this.#roots.checkout;
  }

  get isNew(): boolean {
    return !this.#engine.ledger.facts.begun;
  }

  get state(): MirrorState {
    return this.#report.state;
  }

  subscribe(listener: (state: MirrorState) => void): () => void {
    return this.#report.subscribe(listener);
  }

  isInStep(path: string): boolean {
    const { inStep, rulesChanged } = this.#engine.findings;
    return !rulesChanged && inStep.has(path);
  }

  agreeOn(tree: FirstTree = {}): Promise<void> {
    return this.#change(() => this.#engine.agreeOn(tree));
  }

  sync(): Promise<SyncResult> {
    this.#nextSync ??= this.#passUntilDone(this.#stops, "all");
    return this.#nextSync;
  }

  startWatching(): void {
    if (this.#closing) return;
    this.#watching ??= new Watching({
      inbox: inboxPath(this.#settings.stateDirectory),
      pollMs: this.#settings.pollMs,
      pass: async () => {
        const result = await this.#passUntilDone(this.#stops, "hinted");
        const { dirty, retry } = this.#engine.findings;
        return result !== "done" || dirty.size > 0 || retry.size > 0;
      },
    });
  }

  stopWatching(): void {
    this.#stopPasses();
    this.#watching?.stop();
    this.#watching = undefined;
  }

  async preview(): Promise<Preview> {
    for (;;) {
      try {
        return await this.#change(() => this.#engine.preview(this.#checkpoint()));
      } catch (error) {
        if (error instanceof Halted) throw new MirrorError("vanished", error.message);
        if (!(error instanceof Interrupted)) throw error;
      }
    }
  }

  mountStarting(): void {
    this.#mount = "starting";
    this.#stopPasses();
  }

  async mountReady(mount: { checkout?: string; fresh?: boolean } = {}): Promise<void> {
    this.mountStarting();
    this.#moveRoots({ ...this.#roots, checkout: resolve(mount.checkout ?? this.checkout) });
    // Passes that are asked for from now on queue behind the task below.
    this.#mount = "ready";
    await this.#change(() => {
      this.#mayTrustHints = false;
      return this.#engine.mounted(mount.fresh ?? false);
    });
  }

  mountStopping(): void {
    if (this.#mount === "stopping") return;
    this.#mount = this.#mount === "ready" ? "stopping" : "stopping unready";
    this.#stopPasses();
  }

  mountStopped({ uploaded }: { uploaded: boolean }): Promise<void> {
    const isClean = uploaded && this.#mount === "stopping";
    this.#mount = "none";
    this.stopWatching();
    // Until the next mount is ready, the checkout may be overwritten or replaced.
    return this.#change(() => (isClean ? this.#engine.uploaded() : this.#engine.mounted(false)));
  }

  moveFolder(folder: string): void {
    this.#moveRoots({ ...this.#roots, folder: resolve(folder) });
  }

  rulesChanged(): void {
    this.#engine.findings.rulesChanged = true;
    // A pass that has yet to ask the gate needs no new start, so `beforePass` can call this.
    if (!this.#isAdmitting) this.#restarts++;
    this.#watching?.wake();
  }

  async decide(decisions: readonly Decision[]): Promise<void> {
    const parsed = checked(decisionsSchema, decisions);
    this.#restarts++;
    await this.#change(() => this.#engine.decide(parsed));
  }

  approve(): Promise<void> {
    const shown = this.state.halted;
    return this.#change(async () => {
      this.#engine.approve(shown);
      if (shown?.code === "emptied" || shown?.code === "needs_approval") {
        await this.#report.update(undefined);
      }
    });
  }

  clearChanges(paths?: readonly string[]): Promise<void> {
    const { changes } = this.#engine.ledger;
    return this.#change(() => {
      for (const path of paths ?? changes.rows.keys()) changes.delete(path);
    });
  }

  restore(id: string): Promise<Version> {
    return this.#change(async () => {
      const version = await this.versions.restore(id, this.folder);
      this.#engine.findings.postpone(version.path);
      return version;
    });
  }

  close(): Promise<void> {
    this.stopWatching();
    this.#restarts++;
    this.#closing ??= this.#enqueue(async () => {
      await this.#engine.save().catch((error: unknown) => {
        if (codeOf(error) !== "state_lost") throw error;
      });
    });
    return this.#closing;
  }

  #stopPasses(): void {
    this.#stops++;
    this.#nextSync = undefined;
  }

  #moveRoots(roots: Record<Side, string>): void {
    if (roots.folder === this.folder && roots.checkout === this.checkout) return;
    refuseOverlap({ ...this.#settings, ...roots });
    this.#roots = roots;
    this.#restarts++;
    if (!this.#watching) return;
    this.#watching.stop();
    this.#watching = undefined;
    this.startWatching();
  }

  #enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Runs a task between passes, saves what it changed, and has a watching mirror act on that. */
  #change<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    if (this.#closing) return Promise.reject(new MirrorError("closed", "The mirror is closed."));
    return this.#enqueue(async () => {
      this.#engine.useRoots(this.#roots);
      const result = await task();
      await this.#engine.save();
      await this.#report.update(this.state.halted);
      this.#watching?.wake();
      return result;
    });
  }

  /** Returns a function that throws once the work that starts now has been cancelled. */
  #checkpoint(stops?: number): () => void {
    const restarts = this.#restarts;
    return () => {
      if (restarts !== this.#restarts || (stops ?? this.#stops) !== this.#stops) {
        throw new Interrupted();
      }
    };
  }

  /** A pass that must start again goes to the back of the queue, behind what interrupted it. */
  async #passUntilDone(stops: number, files: "all" | "hinted"): Promise<SyncResult> {
    for (;;) {
      const result = await this.#enqueue(() => this.#pass(stops, files));
      if (result !== "interrupted") return result;
    }
  }

  async #pass(stops: number, wanted: "all" | "hinted"): Promise<SyncResult | "interrupted"> {
    if (stops === this.#stops && wanted === "all") this.#nextSync = undefined;
    const isMountSteady = this.#mount === "none" || this.#mount === "ready";
    if (this.#closing || stops !== this.#stops || !isMountSteady) return "stopped";
    let { halted } = this.state;
    let result: SyncResult | "interrupted" = "done";
    try {
      try {
        await this.#runEngine(stops, wanted);
      } finally {
        await this.#engine.save();
      }
      halted = undefined;
    } catch (error) {
      this.#mayTrustHints = false;
      result = error instanceof Interrupted ? "interrupted" : "halted";
      if (result === "halted") halted = haltFor(error);
    }
    await this.#report.update(halted);
    return result;
  }

  async #runEngine(stops: number, wanted: "all" | "hinted"): Promise<void> {
    const checkpoint = this.#checkpoint(stops);
    this.#isAdmitting = true;
    await this.#engine.admitPass().finally(() => (this.#isAdmitting = false));
    checkpoint();
    this.#engine.useRoots(this.#roots);
    const hints = this.#watching?.take();
    const files = hints && wanted === "hinted" && this.#mayTrustHints ? hints : "all";
    await this.#engine.pass({ files, watches: this.#watching?.watches }, checkpoint);
    this.#mayTrustHints = true;
  }
}

function haltFor(error: unknown): Halt {
  if (error instanceof Halted) return error.halt;
  return {
    code: codeOf(error) === "state_lost" ? "state_lost" : "failed",
    message: messageOf(error),
  };
}
