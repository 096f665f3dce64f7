// The gate, applied to planned steps. What comes out of here may cross.
import type { ContentQuery, Direction, HeldFile, Reason, Verdict } from "../api.ts";
import { hashIn, isExecutable, type Digest } from "../digest.ts";
import type { FileEntry } from "../disk/entries.ts";
import { Moved } from "../disk/reader.ts";
import { foldersAbove, isForbidden } from "../paths.ts";
import { countDeletions } from "../plan/plan.ts";
import type { Bases } from "../state/bases.ts";
import { DELETION_TICKET, isAccepted, unreleased } from "../state/choices.ts";
import { askByContent, askByPath, PASS } from "./ask.ts";
import { SOURCE, TARGET, type Context } from "./context.ts";
import { Names } from "./names.ts";
import { rememberWithheld } from "./privacy.ts";
import { reason, stuck } from "./reasons.ts";
import { agree, heldOut, type Planned } from "./survey.ts";

/** Bytes that have passed the gate. */
export interface Passed {
  readonly bytes: Buffer;
  readonly digest: Digest;
}

const reasonsOf = (verdict: Verdict) => (verdict.kind === "hold" ? verdict.reasons : []);

/** Screens one round's steps. Each method records the outcome of a step that it refuses. */
export class Screen {
  readonly names: Record<Direction, Names>;
  /** New files that wait for a name which one of the round's removals may free. */
  readonly awaitingRoom: Record<Direction, string[]> = { out: [], in: [] };
  readonly #context: Context;
  readonly #bases: Pick<Bases, "get">;
  readonly #created: Record<Direction, Digest[]> = { out: [], in: [] };
  /** The paths that the round may remove, and the folders above them. */
  readonly #freed: Record<Direction, Set<string>> = { out: new Set(), in: new Set() };
  #verdictIn: (path: string) => Verdict = () => ({ kind: "stay" });

  constructor(context: Context, bases: Pick<Bases, "get">) {
    const { trees, disk } = context;
    this.#context = context;
    this.#bases = bases;
    this.names = {
      out: new Names(trees.checkout, disk.pace),
      in: new Names(trees.folder, disk.pace),
    };
  }

  /** Asks about all incoming paths at once. Call it first. */
  async prepare(planned: readonly Planned[]): Promise<void> {
    const incoming: string[] = [];
    await this.#context.disk.pace.each(planned, ({ path, step }) => {
      if (step.kind === "none" || step.kind === "agree") return;
      if (step.kind === "merge" || step.direction === "in") incoming.push(path);
      if (step.kind !== "remove") return;
      for (const at of [...foldersAbove(path), path]) this.#freed[step.direction].add(at);
    });
    this.#verdictIn = await askByPath(this.#context, "in", incoming);
  }

  /** The bytes to copy, if they may cross and have a name to go to. */
  async copy(item: Planned, direction: Direction): Promise<Passed | undefined> {
    const passed = await this.content(item, direction);
    if (!passed || item[TARGET[direction]]) return passed;
    const { path } = item;
    const { findings } = this.#context;
    if (isForbidden(path)) {
      findings.close(path, stuck(path, direction, "forbidden_name"));
      return undefined;
    }
    const holder = await this.names[direction].claim(path);
    const mayBeFreed = holder !== undefined && this.#freed[direction].has(holder);
    if (holder === undefined || mayBeFreed) this.#created[direction].push(passed.digest);
    if (holder === undefined) return passed;
    if (mayBeFreed) this.awaitingRoom[direction].push(path);
    findings.close(path, stuck(path, direction, "name_collision"));
    return undefined;
  }

  /** The source's bytes, if its path and its content may cross. */
  async content(item: Planned, direction: Direction): Promise<Passed | undefined> {
    const { findings } = this.#context;
    const source = item[SOURCE[direction]];
    if (!source?.digest) throw new TypeError(`${item.path} has nothing to copy.`);
    const { digest } = source;
    const byPath = direction === "out" ? item.out : this.#pathIn(item, digest);
    if (!this.#admit(item, direction, digest, byPath)) return undefined;

    let bytes, before;
    try {
      bytes = await this.#context.reader.bytes(source);
      before = await this.#agreedBytes(item, direction);
    } catch (error) {
      if (error instanceof Moved) findings.postpone(item.path);
      else findings.close(item.path, stuck(item.path, direction, "unreadable"));
      return undefined;
    }
    if (direction === "in" && this.#isAccepted(item.path, digest)) return { bytes, digest };
    const query = { path: item.path, bytes, before, executable: isExecutable(digest) };
    if (direction === "out" && this.#isRewrite(item, query)) {
      agree(this.#context, item);
      findings.close(item.path, "in step");
      return undefined;
    }
    const verdict = this.#released(
      item.path,
      direction,
      await askByContent(this.#context, direction, query),
    );
    if (direction === "out") this.#rememberContent(source, verdict);
    return this.#admit(item, direction, digest, verdict) ? { bytes, digest } : undefined;
  }

  /** Whether merged bytes may take the place of the folder's file, and then leave. */
  async merged(item: Planned, bytes: Buffer, before: Buffer, executable: boolean) {
    const query = { path: item.path, bytes, before, executable };
    if ((await askByContent(this.#context, "in", query)).kind !== "pass") return false;
    if (item.out.kind !== "pass") return true;
    const out = await askByContent(this.#context, "out", query);
    return this.#released(item.path, "out", out).kind === "pass";
  }

  /** The removals that may happen. Call it after the copies, which show what was only renamed. */
  async removals(planned: readonly Planned[], direction: Direction): Promise<Planned[]> {
    const { ledger, disk, maxDeletions } = this.#context;
    const released: Planned[] = [];
    const free: Planned[] = [];
    await disk.pace.each(planned, (item) => {
      const { step, path } = item;
      if (step.kind !== "remove" || step.direction !== direction) return;
      const verdict = direction === "out" ? item.out : this.#pathIn(item, undefined);
      const { cause, answer } = ledger.deletions.get(path) ?? {};
      const reasons = [...reasonsOf(verdict), ...(cause ? [reason(cause)] : [])];
      if (verdict.kind === "stay") this.#context.findings.close(path);
      else if (answer === "release") released.push(item);
      else if (reasons.length > 0) this.#holdDeletion(path, direction, reasons);
      else free.push(item);
    });

    const digests = free.map((item) => item[TARGET[direction]]?.digest ?? "");
    if (countDeletions(digests, this.#created[direction]) <= maxDeletions) {
      return [...released, ...free];
    }
    await disk.pace.each(free, ({ path }) => {
      ledger.deletions.set(path, { direction, cause: "many_deletions" });
      this.#holdDeletion(path, direction, [reason("many_deletions")]);
    });
    return released;
  }

  #holdDeletion(path: string, direction: Direction, reasons: readonly Reason[]): void {
    const { ledger, findings } = this.#context;
    if (!ledger.deletions.get(path)) ledger.deletions.set(path, { direction });
    findings.close(path, [{ path, direction, change: "delete", reasons, ticket: DELETION_TICKET }]);
  }

  #isAccepted = (path: string, digest: Digest) => isAccepted(this.#context.ledger, path, digest);

  /** Only while the checkout is as agreed, or its change would be forgotten. */
  #isRewrite({ path, checkout }: Planned, query: ContentQuery): boolean {
    const { gate, ledger } = this.#context;
    const agreed = ledger.agreed.get(path)?.checkout;
    if (!agreed || checkout?.digest !== agreed) return false;
    return isExecutable(agreed) === query.executable && gate.isRewrite?.(query) === true;
  }

  #pathIn({ path, out }: Planned, digest: Digest | undefined): Verdict {
    const verdict = this.#verdictIn(path);
    if (verdict.kind === "stay") return verdict;
    if (digest && this.#isAccepted(path, digest)) return PASS;
    if (out.kind === "pass") return verdict;
    return { kind: "hold", reasons: [...reasonsOf(verdict), reason("private_here")] };
  }

  #released(path: string, direction: Direction, verdict: Verdict): Verdict {
    if (direction === "in" || verdict.kind !== "hold") return verdict;
    const reasons = unreleased(this.#context.ledger, path, verdict.reasons);
    return reasons.length > 0 ? { kind: "hold", reasons } : PASS;
  }

  #rememberContent(file: FileEntry, verdict: Verdict): void {
    const { ledger } = this.#context;
    if (verdict.kind === "pass") ledger.withheld.delete(file.path);
    else rememberWithheld(ledger, file, "content");
  }

  #admit(item: Planned, direction: Direction, digest: Digest, verdict: Verdict): boolean {
    const { path, out, step } = item;
    const { findings } = this.#context;
    if (verdict.kind === "pass") return true;
    if (verdict.kind === "stay") findings.close(path, direction === "out" ? "staying" : undefined);
    else if (direction === "out") findings.close(path, heldOut(path, verdict.reasons));
    else {
      const { reasons } = verdict;
      const held: HeldFile = { path, direction, change: "write", reasons, ticket: digest };
      const ours = step.kind === "merge" && out.kind === "hold" ? heldOut(path, out.reasons) : [];
      findings.close(path, [...ours, held]);
    }
    return false;
  }

  /** Usually the target still has them. */
  async #agreedBytes(item: Planned, direction: Direction): Promise<Buffer | undefined> {
    const { ledger, reader } = this.#context;
    const agreed = ledger.agreed.get(item.path);
    const target = item[TARGET[direction]];
    const digest = agreed?.[TARGET[direction]];
    if (digest && target?.digest && hashIn(target.digest) === hashIn(digest)) {
      return reader.bytes(target);
    }
    return this.#bases.get(agreed?.checkout ?? null);
  }
}
