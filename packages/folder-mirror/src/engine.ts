import { dirname, join } from "node:path";
import type { Decision, FirstTree, Halt, Preview, Side } from "./api.ts";
import { Disk } from "./disk/disk.ts";
import { Reader } from "./disk/reader.ts";
import { Tree } from "./disk/tree.ts";
import { besideCheckout, clearScratch, Writer } from "./disk/writer.ts";
import { codeOf, MirrorError } from "./errors.ts";
import type { Settings } from "./options.ts";
import { Findings, Halted } from "./pass/context.ts";
import type { WritingContext } from "./pass/executor.ts";
import { agreeOnTree } from "./pass/first-tree.ts";
import { lookAndPlan, runPass } from "./pass/pass.ts";
import type { Look } from "./pass/roots.ts";
import { tellCaller } from "./pass/tell.ts";
import { tidy } from "./pass/upkeep.ts";
import { describe, describeWithoutCheckout } from "./preview.ts";
import { Bases } from "./state/bases.ts";
import { applyDecision } from "./state/choices.ts";
import { inboxPath, readInbox, readStatus } from "./state/exchange.ts";
import { Ledger } from "./state/ledger.ts";
import { VersionStore } from "./versions.ts";

const TIDY_EVERY_MS = 3_600_000;

/** A mirror's work on disk. It knows nothing of timing, and takes one call at a time. */
export class Engine {
  readonly disk: Disk;
  readonly ledger: Ledger;
  readonly versions: VersionStore;
  readonly findings = new Findings();
  readonly #settings: Settings;
  readonly #bases: Bases;
  readonly #scratch: string;
  readonly #trees: Record<Side, Tree>;
  readonly #spareVersions: WritingContext["spareVersions"] = new Map();
  #tidiedMs = -Infinity;
  #mayHaveLitter = true;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.disk = new Disk(settings.intercept);
    this.ledger = new Ledger(this.disk, settings.stateDirectory);
    this.versions = new VersionStore(settings, this.disk);
    this.#bases = new Bases(this.disk, settings.stateDirectory);
    this.#scratch = join(settings.stateDirectory, "scratch");
    this.#trees = { folder: this.#tree(settings.folder), checkout: this.#tree(settings.checkout) };
  }

  /** Reads the saved state, or makes it. Nothing is written until all of it is known to be ours. */
  async open(): Promise<void> {
    const { stateDirectory, mustExist, checkout } = this.#settings;
    if (!(await this.ledger.log.load()) && mustExist) {
      throw new MirrorError("state_lost", this.#lostMessage());
    }
    const status = await readStatus(stateDirectory).catch((error: unknown) => {
      // The next pass writes it again.
      if (codeOf(error) !== "damaged") throw error;
      return undefined;
    });
    await readInbox(this.disk, stateDirectory);
    this.disk.makePrivateDirectory(this.#scratch);
    this.disk.makePrivateDirectory(inboxPath(stateDirectory));
    await this.disk.pace.each(status?.held ?? [], (file) => {
      this.findings.close(file.path, [...(this.findings.held.get(file.path) ?? []), file]);
      this.findings.dirty.add(file.path);
    });
    await this.#doubtSent();
    if (this.ledger.facts.checkout === undefined) this.ledger.note({ checkout });
    await this.ledger.log.commit();
  }

  /** Scans these roots from now on. Another checkout than the last is taken to be a fresh one. */
  useRoots(roots: Record<Side, string>): void {
    for (const side of ["folder", "checkout"] as const) {
      if (roots[side] === this.#trees[side].root) continue;
      this.#trees[side] = this.#tree(roots[side]);
      this.findings.rulesChanged = true;
    }
    if (this.ledger.facts.checkout === roots.checkout) return;
    this.#holdMissing("checkout");
    this.ledger.note({ checkout: roots.checkout });
  }

  /** Throws `Halted` unless a pass may run. */
  async admitPass(): Promise<void> {
    if (!this.ledger.log.exists()) {
      throw new Halted({ code: "state_lost", message: this.#lostMessage() });
    }
    await this.#takeSavedDecisions();
    const message = this.ledger.facts.awaitingApproval ?? (await this.#settings.beforePass?.());
    if (message === undefined) return;
    this.ledger.note({ awaitingApproval: message });
    throw new Halted({ code: "needs_approval", message });
  }

  async pass(look: Omit<Look, "settleMs">, checkpoint: () => void): Promise<void> {
    const context = this.#context(checkpoint);
    if (this.#mayHaveLitter) await clearScratch(this.disk, this.#scratch);
    this.#mayHaveLitter = true;
    await runPass(context, { ...look, settleMs: this.#settings.settleMs });
    this.#mayHaveLitter = this.findings.retry.size > 0;
    await tellCaller(context, [...this.ledger.untold.rows.keys()]);
    this.ledger.note({ begun: true, passed: true });
    if (this.versions.hasGrown || performance.now() - this.#tidiedMs > TIDY_EVERY_MS) {
      this.#tidiedMs = performance.now();
      await tidy(context);
    }
  }

  async preview(checkpoint: () => void): Promise<Preview> {
    await this.#takeSavedDecisions();
    const context = this.#context(checkpoint);
    const look = { files: "all", settleMs: this.#settings.settleMs } as const;
    try {
      return await describe(context, this.#bases, await lookAndPlan(context, look));
    } catch (error) {
      const halt = error instanceof Halted ? error.halt : undefined;
      if (halt?.code !== "vanished" || halt.side !== "checkout") throw error;
    }
    // A ledger that is never committed, so that the missing checkout leaves no trace in ours.
    await this.save();
    const ledger = new Ledger(this.disk, this.#settings.stateDirectory);
    await ledger.log.load();
    const trees = { folder: this.#tree(this.#trees.folder.root), checkout: this.#tree("") };
    const alone = { ...context, ledger, trees, findings: new Findings() };
    return describeWithoutCheckout(alone, this.#bases);
  }

  async agreeOn(first: FirstTree): Promise<void> {
    if (this.ledger.facts.begun) return;
    const base = first.from === undefined ? this.#trees.checkout : this.#tree(first.from);
    await agreeOnTree(
      this.#context(() => undefined),
      base,
      first,
    );
  }

  async decide(decisions: readonly Decision[]): Promise<void> {
    await this.#takeSavedDecisions();
    await this.#apply(decisions);
  }

  approve(halt: Halt | undefined): void {
    this.ledger.note({ awaitingApproval: undefined });
    if (halt?.code === "emptied") this.#holdMissing(halt.side);
    this.findings.rulesChanged = true;
  }

  async mounted(fresh: boolean): Promise<void> {
    if (fresh) this.#holdMissing("checkout");
    await this.#doubtSent();
  }

  /** Forgets earlier bases, except where no pass has yet checked what the mount did. */
  async uploaded(): Promise<void> {
    const { sent } = this.ledger;
    await this.disk.pace.each(sent.rows.keys(), (path) => {
      if (!this.findings.doubted.has(path)) sent.delete(path);
    });
  }

  /** Rejects if the state was deleted, so that the loss is not hidden. */
  async save(): Promise<void> {
    if (!this.ledger.log.exists()) throw new MirrorError("state_lost", this.#lostMessage());
    await this.#bases.save();
    await this.ledger.log.commit();
  }

  async #doubtSent(): Promise<void> {
    await this.disk.pace.each(this.ledger.sent.rows.keys(), (path) => {
      this.findings.doubted.add(path);
      this.findings.dirty.add(path);
    });
  }

  #holdMissing(side: Side): void {
    this.ledger.note({ holdMissing: [...new Set(this.ledger.facts.holdMissing).add(side)] });
  }

  async #takeSavedDecisions(): Promise<void> {
    for (const { path, decisions } of await readInbox(this.disk, this.#settings.stateDirectory)) {
      await this.#apply(decisions);
      await this.ledger.log.commit();
      this.disk.unlink(path);
    }
  }

  async #apply(decisions: readonly Decision[]): Promise<void> {
    await this.disk.pace.each(decisions, (decision) => {
      applyDecision(this.ledger, decision);
      this.findings.postpone(decision.path);
      // These can name a folder.
      if (["keep_out", "forget"].includes(decision.kind)) this.findings.rulesChanged = true;
    });
  }

  #tree = (root: string) => new Tree(root, this.disk, this.#settings.skipFolder);

  #lostMessage = () => `The mirror's state in ${this.#settings.stateDirectory} is missing.`;

  #context(checkpoint: () => void): WritingContext {
    const { disk, ledger, findings, versions } = this;
    const { gate, maxFileBytes, maxDeletions } = this.#settings;
    const trees = { ...this.#trees };
    const writer = ({ root }: Tree, nearby: (target: string) => string) =>
      new Writer({ disk, root, scratch: this.#scratch, nearby, checkpoint });
    return {
      ...{ disk, ledger, findings, versions, trees, gate, maxFileBytes, maxDeletions, checkpoint },
      bases: this.#bases,
      afterCheckoutChanged: this.#settings.afterCheckoutChanged,
      spareVersions: this.#spareVersions,
      reader: new Reader(disk),
      writers: {
        folder: writer(trees.folder, dirname),
        checkout: writer(trees.checkout, () => besideCheckout(disk, trees.checkout.root)),
      },
    };
  }
}
