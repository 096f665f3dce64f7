import { join } from "node:path";
import * as z from "zod/mini";
import type { Disk } from "../disk/disk.ts";
import { Log } from "./log.ts";

const digest = z.nullable(z.string());
const side = z.enum(["folder", "checkout"]);
const stamp = z.optional(z.string());

const agreed = z.object({
  folder: digest,
  checkout: digest,
  folderStamp: stamp,
  checkoutStamp: stamp,
});

const deletion = z.object({
  direction: z.enum(["out", "in"]),
  /** Absent if only the gate holds it. */
  cause: z.optional(z.enum(["many_deletions", "missing_from_checkout"])),
  answer: z.optional(z.enum(["release", "put_back"])),
});

const choice = z.object({
  keptOut: z.optional(z.boolean()),
  allowed: z.optional(z.boolean()),
  /** The reasons that were released going out. */
  out: z.optional(z.array(z.string())),
  /** The tickets that were released coming in. */
  in: z.optional(z.array(z.string())),
});

const withheld = z.object({
  why: z.enum(["stay", "hold", "content"]),
  identity: z.string(),
  digest: z.optional(z.string()),
  stamp,
  goneAt: z.optional(z.number()),
});

const change = z.object({
  kind: z.enum(["added", "changed", "deleted", "conflict"]),
  at: z.number(),
  from: side,
  versionId: z.optional(z.string()),
  copy: z.optional(z.string()),
});

const facts = z.object({
  /** Whether there is a first agreed tree. */
  begun: z.optional(z.boolean()),
  /** Whether a pass has ever finished. */
  passed: z.optional(z.boolean()),
  checkout: z.optional(z.string()),
  /** Sides whose missing files the next pass must hold as deletions. */
  holdMissing: z.optional(z.array(side)),
  awaitingApproval: z.optional(z.string()),
  /** The size of the saved bases when they last held nothing needless. */
  baseBytes: z.optional(z.number()),
});

export type Facts = z.infer<typeof facts>;
export type Withheld = z.infer<typeof withheld>;

/** All that a mirror remembers, by path. Nothing is on disk until `log.commit()`. */
export class Ledger {
  readonly log: Log;
  readonly agreed;
  /** Outgoing changes since the last clean stop. Saved before the checkout is written. */
  readonly sent;
  /** Incoming writes under way, so that after a crash one is not taken for the user's edit. */
  readonly arriving;
  /** Changes to the checkout that `afterCheckoutChanged` has not been given yet. True for a new file. */
  readonly untold;
  /** Deletions that are held. */
  readonly deletions;
  readonly choices;
  /** The folder's files that may not leave, so that they can be recognised under another name. */
  readonly withheld;
  /** Files and folders that had a private name before. */
  readonly renamed;
  readonly changes;
  readonly #facts;

  constructor(disk: Disk, directory: string) {
    const log = new Log(disk, join(directory, "state.log"));
    this.log = log;
    this.agreed = log.table("agreed", agreed);
    this.sent = log.table("sent", z.object({ base: digest, since: z.readonly(z.array(digest)) }));
    this.arriving = log.table("arriving", z.object({ written: digest, checkout: digest }));
    this.untold = log.table("untold", z.boolean());
    this.deletions = log.table("deletions", deletion);
    this.choices = log.table("choices", choice);
    this.withheld = log.table("withheld", withheld);
    this.renamed = log.table("renamed", z.object({ from: z.string(), identity: z.string() }));
    this.changes = log.table("changes", change);
    this.#facts = log.table("facts", facts);
  }

  get facts(): Facts {
    return this.#facts.get("") ?? {};
  }

  note(changed: Facts): void {
    const next = { ...this.facts, ...changed };
    if (JSON.stringify(next) !== JSON.stringify(this.facts)) this.#facts.set("", next);
  }
}
