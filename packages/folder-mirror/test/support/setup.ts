import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openMirror, type Mirror, type MirrorOptions } from "../../src/index.ts";
import { gate, Root, type Files } from "./files.ts";

/** A mirror on a real disk. If `shared` is given, a first pass has copied and uploaded those. */
export async function setup(shared?: Files, overrides: Partial<MirrorOptions> = {}) {
  const home = realpathSync.native(mkdtempSync(join(tmpdir(), "mirror-")));
  const folder = new Root(join(home, "folder"));
  const checkout = new Root(join(home, "checkout"));
  const opened: Mirror[] = [];
  onTestFinished(async () => {
    await Promise.allSettled(opened.map((mirror) => mirror.close()));
    rmSync(home, { recursive: true, force: true });
  });
  const options: MirrorOptions = {
    folder: folder.path,
    checkout: checkout.path,
    stateDirectory: join(home, "state"),
    versionsDirectory: join(home, "versions"),
    gate,
    settleMs: 0,
    ...overrides,
  };
  /** Closes the last mirror, as well as it can, and opens another. */
  async function reopen(more: Partial<MirrorOptions> = {}) {
    await Promise.allSettled([opened.at(-1)?.close()]);
    const mirror = await openMirror({ ...options, ...more });
    opened.push(mirror);
    return mirror;
  }
  const mirror = await reopen();
  if (shared) {
    folder.write(shared);
    await mirror.mountReady();
    await mirror.sync();
    mirror.mountStopping();
    await mirror.mountStopped({ uploaded: true });
  }
  return { home, folder, checkout, options, mirror, reopen };
}

/** Each held file as `direction path codes`. */
export const held = (mirror: Mirror) =>
  mirror.state.held.map(
    ({ direction, path, reasons }) => `${direction} ${path} ${reasons.map((r) => r.code).join()}`,
  );

export async function releaseAll(mirror: Mirror): Promise<void> {
  await mirror.decide(
    mirror.state.held.flatMap(({ path, direction, ticket }) =>
      ticket === undefined ? [] : [{ kind: "release", path, direction, ticket }],
    ),
  );
  await mirror.sync();
}

/** The text of each version, newest first. */
export async function kept({ versions }: Pick<Mirror, "versions">): Promise<string[]> {
  const list = await versions.list();
  return Promise.all(list.map(async ({ id }) => Buffer.from(await versions.read(id)).toString()));
}

export const notes = (count: number, folder = "notes"): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/${n}.md`, `Note ${n}`]));

export const failure = (code: string) => Object.assign(new Error(code), { code });
