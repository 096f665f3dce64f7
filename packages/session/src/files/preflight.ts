import { join } from "node:path";
import { previewFolder, readStatus, type Gate, type Preview } from "@delta-bridge/folder-mirror";
import type { Context } from "../context.ts";
import type { Binding } from "../device/binding.ts";
import { explain, SessionError } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import type { Preflight, Repository } from "./api.ts";
import { exists } from "./disk.ts";
import { createGate } from "./gate/index.ts";
import { hasCredentials } from "./git/address.ts";
import { entriesOf, isSubmodule, pushedState } from "./git/own-repository.ts";
import { flaggedInHistory } from "./history.ts";
import { neighbourNotices, peopleOf, peopleWith } from "./neighbours.ts";
import { otherSyncWarnings } from "./other-sync.ts";
import { planShare, type FileOptions, type Plan } from "./plan.ts";
import { leavingOf } from "./view.ts";

const NOTICES = {
  always: [
    "Files upload as they are: nothing in them is masked. One that looks private is held until you release it.",
    "Whoever can open the thread can also write to this folder. What they replace or delete is kept on this computer for 30 days.",
  ],
  own: "They get the repository's pushed history, and its other Delta worktrees.",
  address:
    "The repository gets one empty commit, and never a file. Teammates need to be able to read it.",
  none: "Without a repository's address, teammates see the files in Delta's web app. Joining with them on another computer may not work.",
};

/** All that a new audience would get of the folder: what the gate lets out, and not only what has changed. */
export async function previewAll(context: Context, plan: Plan, signal: AbortSignal) {
  const { folder, backing, kept } = plan;
  const places = context.folders.placesOf(folder);
  const entries = backing.kind === "own" ? await entriesOf(folder.directory, backing.commit) : [];
  const committed = new Set(entries.map(({ path }) => path));
  const submodules = entries.filter(isSubmodule).map(({ path }) => path);
  const asShared = { ...folder, copy: undefined, excluded: [...folder.excluded, ...submodules] };
  const gate = createGate({
    folder: () => Promise.resolve(asShared),
    checkout: () => places.checkout,
    fileRules: () => [],
  });
  // Only a dot-path's verdict depends on this.
  const isShared = async (path: string) =>
    committed.has(path) ||
    (kept !== undefined && /(^|\/)\./.test(path) && exists(join(places.checkout, path)));
  const knowing: Gate = {
    async byPath(direction, queries) {
      const asked = queries.map(async ({ path }) => ({ path, agreed: await isShared(path) }));
      return gate.byPath(direction, await Promise.all(asked));
    },
    byContent: (direction, query) => (signal.throwIfAborted(), gate.byContent(direction, query)),
  };
  const decisions = folder.released.map(
    (file) => ({ kind: "release", direction: "out", ...file }) as const,
  );
  const preview = await previewFolder({ folder: folder.directory, gate: knowing, decisions });
  return withRenamed(preview, await renamedPrivate(places.mirror));
}

/** Only the mirror knows which files had a private name before. */
export async function renamedPrivate(mirrorState: string) {
  const { held = [] } = (await readStatus(mirrorState).catch(() => undefined)) ?? {};
  return held.filter(({ reasons }) => reasons.some(({ code }) => code === "renamed_private"));
}

function withRenamed(preview: Preview, renamed: Preview["held"]): Preview {
  const paths = new Set(renamed.map(({ path }) => path));
  const isOther = ({ path }: { path: string }) => !paths.has(path);
  const held = [...preview.held.filter(isOther), ...renamed];
  return { ...preview, leaving: preview.leaving.filter(isOther), held };
}

const repositoryOf = ({ backing: { kind, url } }: Plan): Repository =>
  kind === "none" ? { kind } : { kind, url };

async function describePlan(
  context: Context,
  plan: Plan,
  own: Binding | undefined,
  signal: AbortSignal,
) {
  const { folder, backing, others } = plan;
  const { directory } = folder;
  const leaving = leavingOf(await previewAll(context, plan, signal));
  const tracked =
    backing.kind === "own" ? await flaggedInHistory(folder, backing.commit, signal) : [];
  const blocking = new Set(tracked.map(({ path }) => path));
  const pushed = await pushedState(directory).catch(() => undefined);
  const chats = own && folder.chats.includes(own.externalId) ? [own, ...others] : others;
  const people = peopleWith(folder, chats);
  const earlier = people.filter((each) => !(own ? peopleOf(own) : []).includes(each));
  const files: Preflight = {
    ...{ kind: "ready", directory, repository: repositoryOf(plan), people, ...leaving },
    flagged: [...tracked, ...leaving.flagged.filter(({ path }) => !blocking.has(path))],
    ownRemote: pushed && !hasCredentials(pushed.url) ? pushed.url : null,
    warnings: await otherSyncWarnings(directory, context.agent.privatePaths),
  };
  const notices = [
    ...neighbourNotices(folder, others),
    ...(earlier.length > 0 ? [`This folder is or was shared with ${someOf(earlier)}.`] : []),
    ...(folder.hasSynced
      ? ["Whoever gets this folder may also get its earlier history in Delta."]
      : []),
    ...NOTICES.always,
    NOTICES[backing.kind],
  ];
  return { files, notices };
}

/** What sharing a folder would do, and what the user should know of it. It saves nothing. */
export async function preflight(
  context: Context,
  chat: { accountId: string; binding: Binding | undefined },
  options: FileOptions,
  signal: AbortSignal,
): Promise<{ files: Preflight; notices: string[] }> {
  try {
    return await describePlan(
      context,
      await planShare(context, chat, options),
      chat.binding,
      signal,
    );
  } catch (error) {
    if (!(error instanceof SessionError)) throw error;
    return { files: { kind: "unavailable", problem: explain(error) }, notices: [] };
  }
}
