// One seeded run: a mirror on a real disk, between a user and a stand-in for a syncing service.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { openMirror, openVersions } from "../../src/index.ts";
import type { Decision, Mirror, MirrorOptions } from "../../src/index.ts";
import { gate, openGate, Root, seeded, type Files } from "../support/files.ts";
import { isPrivate, linesOf, People } from "./people.ts";

const STEPS = 40;
/** A disk in memory, where there is one, spares each run a few hundred syncs. */
const SCRATCH = fs.existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

export type Check = "reverted" | "unrecoverable" | "leaked" | "diverged";

/** Faults of the run's own, each of which one check must notice. */
export type Sabotage = "false clean stop" | "versions wiped" | "no gate" | "no last pass";

export class Violation extends Error {
  readonly check: Check;

  constructor(check: Check, message: string) {
    super(`${check}: ${message}`);
    this.check = check;
  }
}

/** Rejects with a `Violation` that tells the run's story. Resolves to how many kills struck. */
export async function runCampaign(seed: number, sabotage?: Sabotage): Promise<number> {
  const home = fs.mkdtempSync(join(SCRATCH, "mirror-campaign-"));
  const run = new Run(seed, home, sabotage);
  try {
    await run.start();
    for (let step = 0; step < STEPS; step++) await run.step();
    await run.finish();
    return run.kills;
  } finally {
    await run.close();
    fs.rmSync(home, { recursive: true, force: true });
  }
}

const only = (files: Files, keep: (path: string, text: string) => boolean): Files =>
  Object.fromEntries(Object.entries(files).filter(([path, text]) => keep(path, text)));

function applyTo(root: Root, changes: Partial<Files>): void {
  for (const [path, text] of Object.entries(changes)) {
    if (text === undefined) root.remove(path);
    else root.write({ [path]: text });
  }
}

class Run {
  kills = 0;
  readonly #story: string[];
  readonly #random: () => number;
  readonly #people: People;
  readonly #home: string;
  readonly #sabotage: Sabotage | undefined;
  readonly #folder: Root;
  #checkout: Root;
  /** What has been uploaded. */
  #server: Files = {};
  #mirror!: Mirror;
  #fault: { left: number; isKill: boolean } | undefined;
  /** Contents that the mirror replaced, deleted, or had as agreed text. */
  readonly #seen = new Set<string>();

  constructor(seed: number, home: string, sabotage: Sabotage | undefined) {
    this.#story = [`seed ${seed}`];
    this.#random = seeded(seed);
    this.#people = new People(this.#random, (event) => this.#story.push(event));
    this.#home = home;
    this.#sabotage = sabotage;
    this.#folder = new Root(join(home, "folder"));
    this.#checkout = new Root(join(home, "checkout"));
  }

  async start(): Promise<void> {
    this.#folder.write({ anchor: "Keeps the roots from being empty." });
    for (let n = 0; n < 5; n++) this.#people.user(this.#folder);
    this.#mirror = await openMirror(this.#options());
    await this.#sync();
    this.#server = this.#checkout.files();
    await this.#mirror.mountReady();
  }

  async step(): Promise<void> {
    const roll = this.#random();
    if (roll < 0.33) this.#people.user(this.#folder);
    else if (roll < 0.53) this.#teammateOnline();
    else if (roll < 0.72) await this.#sync();
    else if (roll < 0.77) this.#upload();
    else if (roll < 0.88) await this.#syncWithFault();
    else if (roll < 0.96) await this.#stopAndRemount();
    else await this.#loseRoot();
  }

  /** Everyone clears up what is held, and then the sides must agree. */
  async finish(): Promise<void> {
    for (const root of [this.#folder, this.#checkout]) {
      for (const [path, text] of Object.entries(root.files())) {
        const clean = text.replace(/^(SECRET|RUN)\d+\n/gm, "");
        if (clean !== text) root.write({ [path]: clean });
      }
    }
    for (let round = 0; round < 3 && this.#sabotage !== "no last pass"; round++) {
      await this.#sync();
      await this.#answerHeld();
    }
    const ours = this.#folder.files();
    const lines = new Set(Object.values(ours).flatMap(linesOf));
    const shareable = only(ours, (_, text) => !isPrivate(text));
    if (!isDeepStrictEqual(shareable, this.#checkout.files())) this.#fail("diverged", "at the end");
    const lost = [...this.#people.wanted].filter((line) => !lines.has(line));
    if (lost.length > 0) this.#fail("reverted", `${lost.join()} is gone`);
    await this.#checkRecoverable(Object.values(ours));
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#mirror.close()]);
  }

  #options(): MirrorOptions {
    return {
      folder: this.#folder.path,
      checkout: this.#checkout.path,
      stateDirectory: join(this.#home, "state"),
      versionsDirectory: join(this.#home, "versions"),
      gate: this.#sabotage === "no gate" ? openGate : gate,
      maxDeletions: 2,
      settleMs: 0,
      intercept: () => {
        const fault = this.#fault;
        if (!fault || --fault.left > 0 || (fault.left < 0 && !fault.isKill)) return;
        throw Object.assign(new Error("The disk failed."), { code: "EIO" });
      },
    };
  }

  /** A pass, with the checks that hold after every one, finished or not. */
  async #sync(): Promise<string> {
    const before = [this.#folder.files(), this.#checkout.files()] as const;
    const result = await this.#mirror.sync();
    const after = [this.#folder.files(), this.#checkout.files()] as const;
    const held = this.#mirror.state.held.map((file) => `${file.path} ${file.reasons[0]?.code}`);
    this.#story.push(`sync: ${result}, held: ${held.join()}`);

    if (/SECRET|PRIVATE/.test(Object.values(after[1]).join())) this.#fail("leaked", "going out");
    if (Object.values(after[0]).join().includes("RUN")) this.#fail("leaked", "coming in");
    const solo = (files: Files) => only(files, (path) => path.startsWith("solo/"));
    if (!isDeepStrictEqual(solo(before[0]), solo(after[0]))) {
      this.#fail("reverted", "a file that only the user changes");
    }
    for (const side of [0, 1] as const) {
      for (const [path, text] of Object.entries(before[side])) {
        const isAgreedText = this.#mirror.isInStep(path) && !text.includes("\0");
        if (after[side][path] !== text || (result === "done" && isAgreedText)) this.#seen.add(text);
      }
    }
    if (result === "done" && !this.#fault) {
      for (const line of Object.values(after[0]).filter(isPrivate).flatMap(linesOf)) {
        this.#people.seenPrivate.add(line);
      }
    }
    return result;
  }

  /** Fails one disk operation, or that and all after it, as a kill does. */
  async #syncWithFault(): Promise<void> {
    const fault = { left: 1 + Math.floor(this.#random() * 110), isKill: this.#random() < 0.7 };
    this.#story.push(`fault ${JSON.stringify(fault)}`);
    this.#fault = fault;
    await this.#sync();
    if (fault.isKill) {
      if (fault.left <= 0) this.kills++;
      fault.left = 0;
      await this.close();
    }
    this.#fault = undefined;
    if (!fault.isKill) return;
    this.#mirror = await openMirror({ ...this.#options(), mustExist: true });
    if (this.#random() < 0.5) this.#upload();
    await this.#remount();
  }

  #upload(): void {
    this.#story.push("upload");
    this.#server = this.#checkout.files();
  }

  /** The teammate sees the checkout's version of the files that they change. */
  #teammateOnline(): void {
    const changes = this.#people.teammate(this.#checkout.files());
    applyTo(this.#checkout, changes);
    this.#changeServer(changes);
  }

  #changeServer(changes: Partial<Files>): void {
    for (const [path, text] of Object.entries(changes)) {
      if (text === undefined) delete this.#server[path];
      else this.#server[path] = text;
    }
  }

  async #stopAndRemount(): Promise<void> {
    const uploaded = this.#random() < 0.4;
    this.#mirror.mountStopping();
    if (uploaded) this.#upload();
    this.#story.push(`stop, uploaded: ${uploaded}`);
    const claimed = uploaded || this.#sabotage === "false clean stop";
    await this.#mirror.mountStopped({ uploaded: claimed });
    await this.#remount();
  }

  /** The server's files overwrite the checkout's, with what the teammate did meanwhile. */
  async #remount(): Promise<void> {
    this.#mirror.mountStarting();
    while (this.#random() < 0.4) this.#changeServer(this.#people.teammate(this.#server));
    const fresh = this.#random() < 0.3;
    this.#story.push(`remount, fresh: ${fresh}`);
    if (fresh) {
      this.#checkout.remove("");
      this.#checkout = new Root(join(this.#home, `checkout-${this.#story.length}`));
    }
    const current = this.#checkout.files();
    for (const path of Object.keys(current)) {
      if (!(path in this.#server)) this.#checkout.remove(path);
    }
    this.#checkout.write(only(this.#server, (path, text) => current[path] !== text));
    await this.#mirror.mountReady({ checkout: this.#checkout.path, fresh });
  }

  /** A root goes away for one pass, and may leave an empty directory as an unplugged disk does. */
  async #loseRoot(): Promise<void> {
    await this.#sync();
    const [root, other] = this.#people.pick([
      [this.#folder, this.#checkout],
      [this.#checkout, this.#folder],
    ] as const);
    const before = other.files();
    fs.renameSync(root.path, `${root.path}-away`);
    const leavesDirectory = this.#random() < 0.5;
    if (leavesDirectory) fs.mkdirSync(root.path);
    this.#story.push(`${root === this.#folder ? "folder" : "checkout"} away: ${leavesDirectory}`);
    await this.#mirror.sync();
    if (!isDeepStrictEqual(other.files(), before)) this.#fail("reverted", "by a missing root");
    if (leavesDirectory) fs.rmdirSync(root.path);
    fs.renameSync(`${root.path}-away`, root.path);
  }

  async #answerHeld(): Promise<void> {
    const ours = this.#folder.files();
    const decisions = this.#mirror.state.held.flatMap((file): Decision[] => {
      const { path, direction, ticket, change } = file;
      if (ticket === undefined || isPrivate(ours[path] ?? "")) return [];
      const putsBack = change === "delete" && !path.startsWith("solo/") && this.#random() < 0.5;
      return [putsBack ? { kind: "put_back", path } : { kind: "release", path, direction, ticket }];
    });
    await this.#mirror.decide(decisions);
  }

  async #checkRecoverable(present: string[]): Promise<void> {
    const options = this.#options();
    if (this.#sabotage === "versions wiped") new Root(options.versionsDirectory).remove("");
    const versions = openVersions(options);
    const found = new Set(present);
    for (const { id } of await versions.list()) {
      found.add(Buffer.from(await versions.read(id)).toString());
    }
    const missing = [...this.#seen].find((text) => !found.has(text));
    if (missing !== undefined) this.#fail("unrecoverable", JSON.stringify(missing));
  }

  #fail(check: Check, what: string): never {
    const sides = JSON.stringify({
      folder: this.#folder.files(),
      checkout: this.#checkout.files(),
    });
    throw new Violation(check, [what, ...this.#story, sides].join("\n"));
  }
}
