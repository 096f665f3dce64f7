// The files through which another process sees a mirror, and leaves decisions for it.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Decision, SavedStatus } from "../api.ts";
import { checked } from "../checked.ts";
import { Disk } from "../disk/disk.ts";
import { MirrorError } from "../errors.ts";
import { decisionsSchema } from "./choices.ts";
import { FORMAT, parseStored, serialize } from "./format.ts";
import { Ledger } from "./ledger.ts";

const message = z.string();

const statusSchema = z.object({
  held: z.array(
    z.object({
      path: z.string(),
      direction: z.enum(["out", "in"]),
      change: z.enum(["write", "delete"]),
      reasons: z.array(
        z.object({ code: z.string(), message, fingerprint: z.optional(z.string()) }),
      ),
      ticket: z.optional(z.string()),
    }),
  ),
  keptOut: z.array(z.string()),
  halted: z.optional(
    z.union([
      z.object({
        code: z.enum(["vanished", "emptied"]),
        side: z.enum(["folder", "checkout"]),
        message,
      }),
      z.object({ code: z.enum(["needs_approval", "state_lost", "failed"]), message }),
    ]),
  ),
});

const statusPath = (stateDirectory: string) => join(stateDirectory, "status.json");
export const inboxPath = (stateDirectory: string) => join(stateDirectory, "decisions");

/** What was held at the last pass, or undefined if none has run. Needs no lock. */
export async function readStatus(stateDirectory: string): Promise<SavedStatus | undefined> {
  const path = statusPath(stateDirectory);
  const file = await new Disk().read(path);
  if (!file) return undefined;
  const { held, keptOut, halted } = parseStored(file.bytes.toString(), statusSchema, path);
  return { held, keptOut, halted };
}

export async function writeStatus(disk: Disk, stateDirectory: string, status: SavedStatus) {
  const { held, keptOut, halted } = status;
  // In parts, since a whole vault may be held.
  function* parts() {
    yield `{"format":${FORMAT},"held":[`;
    for (let start = 0; start < held.length; start += 500) {
      yield (start > 0 ? "," : "") + JSON.stringify(held.slice(start, start + 500)).slice(1, -1);
    }
    yield `],${JSON.stringify({ keptOut, halted }).slice(1)}\n`;
  }
  await disk.replace(statusPath(stateDirectory), parts(), { durable: false });
}

/** Leaves decisions for the mirror's next pass, whichever process runs it. Needs no lock. */
export async function saveDecisions(
  stateDirectory: string,
  decisions: readonly Decision[],
): Promise<void> {
  const disk = new Disk();
  const text = serialize({ decisions: checked(decisionsSchema, decisions) });
  if (!new Ledger(disk, stateDirectory).log.exists()) {
    throw new MirrorError("state_lost", `There is no mirror's state in ${stateDirectory}.`);
  }
  const inbox = inboxPath(stateDirectory);
  disk.makePrivateDirectory(inbox);
  // Numbered after those that wait, so that their order does not depend on the clock.
  const last = Math.max(0, ...disk.list(inbox).map((name) => Number.parseInt(name) || 0));
  const name = `${String(last + 1).padStart(9, "0")}-${randomUUID()}.json`;
  await disk.replace(join(inbox, name), [text]);
}

/** The decisions that wait, oldest first. */
export async function readInbox(disk: Disk, stateDirectory: string) {
  const inbox = inboxPath(stateDirectory);
  const names = disk.list(inbox).filter((name) => name.endsWith(".json"));
  const schema = z.object({ decisions: decisionsSchema });
  const waiting = [];
  for (const path of names.sort().map((name) => join(inbox, name))) {
    const file = await disk.read(path);
    if (file) waiting.push({ path, ...parseStored(file.bytes.toString(), schema, path) });
  }
  return waiting;
}
