import { realpath } from "node:fs/promises";
import type { Context } from "../context.ts";
import { folderRecord } from "../device/folders.ts";
import { refusal, SessionError } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import type { FlaggedFile } from "./preflight/types.ts";

/** Checks a folder under the chat's privacy settings. */
export const preflightFor = (
  { preflight, privacy, agent }: Context,
  directory: string,
  options: { signal?: AbortSignal; allowUnpushed?: boolean },
) =>
  preflight(directory, {
    privacy: privacy(),
    hostPaths: agent.privatePaths,
    privateProperties: agent.privateProperties,
    ...options,
  });

export const notAllowed = (flagged: FlaggedFile[], allowed: string[] = []) => {
  const paths = new Set(allowed);
  return flagged.filter(({ path }) => !paths.has(path));
};

/** Consent to flagged files belongs to their folder, and lasts. */
export async function allowInFolder(record: ReturnType<typeof folderRecord>, paths: string[]) {
  if (paths.length === 0) return;
  const { allowed = [] } = await record.read();
  await record.update({ allowed: [...new Set([...allowed, ...paths])] });
}

/** Throws unless the folder can be mounted, with nothing flagged in it that the user has not allowed. */
export async function requireShareable(
  context: Context,
  accountId: string,
  options: { files: string; allowFlagged?: string[] | undefined },
  signal: AbortSignal,
) {
  const found = await preflightFor(context, options.files, { signal });
  if (found.kind === "unavailable") throw new SessionError(found.problem);
  const record = folderRecord(context.stateDirectory, accountId, await realpath(options.files));
  await allowInFolder(record, options.allowFlagged ?? []);

  const blocking = notAllowed(found.flagged, (await record.read()).allowed);
  if (blocking.length === 0) return;
  throw refusal(
    "files_flagged",
    `Sharing the folder would upload files that look private: ${someOf(blocking.map(({ path }) => path))}.`,
    "Exclude them, allow them knowingly, or share the conversation only.",
  );
}
