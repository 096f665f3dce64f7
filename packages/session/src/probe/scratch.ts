import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { DeltaCli, Producer } from "@delta-bridge/delta-cli";
import { systemClock } from "@delta-bridge/outbox";
import { exists } from "../files/disk.ts";
import { makeBareRemote, stageEmpty, track } from "../files/git/staging.ts";
import { syncOf } from "../files/mounts.ts";

export const TITLE = "Delta Bridge probe";
const SOURCE = "delta-bridge-probe";
const TIDYING_MS = 10_000;

/** The file that the scratch folder's set-up script makes. */
export const PREPARED = "prepared.txt";

export async function write(folder: string, path: string, text: string, mode?: number) {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), text, { mode });
}

/** The one thread and the one folder that a probe makes. */
export class Scratch {
  readonly delta: DeltaCli;
  readonly id = crypto.randomUUID();
  /** Empty until Delta has made it. */
  thread = "";
  /** The folders that `thread mount` made, which are Delta's to delete. */
  readonly copies = new Set<string>();
  readonly #organization: string;
  #producers = 0;
  #root: string | undefined;
  #checkout: string | undefined;
  #reference: string | undefined;
  #isAttached = false;

  constructor(delta: DeltaCli, organization: string) {
    this.delta = delta;
    this.#organization = organization;
  }

  newProducer(): Producer {
    return { source: SOURCE, externalId: `${this.id}-${++this.#producers}` };
  }

  /** Safe to repeat, as the producer is always the same. */
  async createThread(signal: AbortSignal) {
    const intent = { organization: this.#organization, visibility: "private" } as const;
    const options = { source: SOURCE, externalId: this.id, intent, signal };
    const answer = await this.delta.createThread(options);
    this.thread ||= answer.thread_id;
    return answer;
  }

  /** Makes a checkout like a shared folder's: one empty commit, and a remote on this disk. */
  async stage(name: string, signal: AbortSignal): Promise<string> {
    this.#root ??= await mkdtemp(join(await realpath(tmpdir()), `${SOURCE}-`));
    const [checkout, url] = [join(this.#root, name), join(this.#root, "remote.git")];
    await makeBareRemote(url);
    await stageEmpty(checkout, { folderId: this.id, url }, signal);
    return checkout;
  }

  /** The thread's worktree. After a failure, the next call goes on from the step that failed. */
  async worktree(signal: AbortSignal): Promise<{ reference: string; checkout: string }> {
    const { delta, thread } = this;
    if (this.#checkout === undefined) {
      const checkout = await this.stage("probe", signal);
      await write(checkout, ".delta/prepare", `#!/bin/sh\necho made-up >${PREPARED}\n`, 0o755);
      await track(checkout, [".delta/prepare"]);
      this.#checkout = checkout;
    }
    this.#reference ??= (await delta.createWorktree(this.#checkout, { signal })).reference;
    if (!this.#isAttached) {
      this.#reference = (await delta.attachWorktree(this.#reference, thread, { signal })).reference;
      this.#isAttached = true;
    }
    return { reference: this.#reference, checkout: this.#checkout };
  }

  /** Delta's app can go on syncing a folder after its mount has exited. */
  async isSyncing(signal: AbortSignal): Promise<boolean> {
    if (this.#checkout === undefined) return false;
    const { states } = await syncOf(this.delta, this.#checkout, { signal });
    return states.some((state) => state !== "inactive");
  }

  /** Cleans up, carrying on past any failure. Resolves to sentences that say what remains. */
  async remove(): Promise<string[]> {
    const { delta, thread } = this;
    const [root, reference] = [this.#root, this.#reference];
    const tidy = (step: (signal: AbortSignal) => Promise<unknown>) =>
      step(AbortSignal.timeout(TIDYING_MS)).catch(() => undefined);

    if (thread) await tidy((signal) => delta.stopThread(thread, { signal }));
    if (reference) {
      await tidy(async (signal) => {
        while (await this.isSyncing(signal)) await systemClock.sleep(200, signal);
      });
      await tidy((signal) => delta.detachWorktree(reference, thread, { signal }));
    }
    if (root) await tidy(() => rm(root, { recursive: true, force: true, maxRetries: 5 }));

    const kept = await Promise.all([...this.copies].map(exists));
    return [
      thread
        ? `One private thread stays in Delta, where you can archive it. Look for “${TITLE}” or “Recorded conversation”.`
        : "Delta did not confirm the scratch thread. If it made one, that is private and empty.",
      reference && "Delta keeps the made-up files that it got, and may go on listing their folder.",
      kept.includes(true) && "Delta kept a copy of the folder. `delta worktree list` shows where.",
      root &&
        ((await exists(root))
          ? `The folder ${SOURCE}-… in your temporary folder could not be deleted.`
          : "The scratch folder is deleted."),
    ].filter((sentence) => typeof sentence === "string");
  }
}
