import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { ShareOptions } from "../api.ts";
import type { Context } from "../context.ts";
import { holdsFolder, type Binding } from "../device/binding.ts";
import type { Folder, StagingCopy } from "../device/folders.ts";
import { refusal } from "../problems.ts";
import { union } from "../union.ts";
import { readPaths } from "./decisions.ts";
import { excludedByThisProcess } from "./device-folders.ts";
import { canonical, exists } from "./disk.ts";
import { withRulesOf } from "./gate/rules.ts";
import { identityOfAddress, readAddress, requireNoCredentials } from "./git/address.ts";
import { pushedState } from "./git/own-repository.ts";
import { findGit } from "./git/run.ts";
import { chatsOf, ownFolderAt, requireApart } from "./places.ts";

export type FileOptions = Pick<ShareOptions, "remote" | "allowFlagged" | "exclude"> & {
  files: string;
};

/** The repository that a staging checkout would be made from. */
type Backing =
  | { kind: "own"; url: string; commit: string }
  | { kind: "address" | "none"; url: string; commit?: string };

/** What a share of a folder would use. Making one saves nothing, and contacts no remote. */
export interface Plan {
  /** With this chat's rules and exclusions. */
  folder: Folder;
  backing: Backing;
  /** The folder's existing staging checkout, if it can be reused. */
  kept: StagingCopy | undefined;
  /** The other chats that have or had the folder. */
  others: Binding[];
}

/** The folder, with what this share adds to its rules. */
export const withChoices = (context: Context, folder: Folder, options: FileOptions): Folder => ({
  ...folder,
  rules: withRulesOf(folder.rules, context, folder.directory),
  excluded: union(folder.excluded, [
    ...readPaths(options.exclude ?? []),
    ...excludedByThisProcess(folder.directory),
  ]),
});

async function chooseBacking(context: Context, folder: Folder, remote: FileOptions["remote"]) {
  const none: Backing = { kind: "none", url: context.folders.placesOf(folder).remote };
  const { copy } = folder;
  if (remote === false) return none;
  if (typeof remote === "string") return { kind: "address", url: readAddress(remote) } as const;
  if (remote === undefined && copy && copy.kind !== "own")
    return { kind: copy.kind, url: copy.url };

  const pushed = await pushedState(folder.directory);
  if (pushed) requireNoCredentials(pushed.url);
  if (pushed) return { kind: "own", ...pushed } as const;
  if (remote === undefined) return none;
  throw refusal(
    "no_remote",
    `${folder.directory} is not the top level of a Git checkout that has pushed to a remote.`,
    "Give the address of an empty repository, or share the folder without one.",
  );
}

/** Delta takes the address as the identity: two folders with one would share their data and audience. */
async function requireUnused(context: Context, folder: Folder, { kind, url }: Backing) {
  const isSame = (other: string) => identityOfAddress(other) === identityOfAddress(url);
  const rival = (await context.folders.all()).find(
    ({ id, addresses, copy }) =>
      id !== folder.id &&
      (addresses.some(isSame) || (kind === "address" && copy && isSame(copy.url))),
  );
  if (!rival) return;
  throw refusal(
    "remote_in_use",
    `That repository already stands for ${rival.directory}, and whoever has one folder would get the other.`,
    "Make a new, empty repository for this folder.",
  );
}

/** Throws if the folder cannot be shared, with the reason. */
export async function planShare(
  context: Context,
  chat: { accountId: string; binding: Binding | undefined },
  options: FileOptions,
): Promise<Plan> {
  await findGit();
  const directory = canonical(options.files);
  if (!(await stat(directory).catch(() => undefined))?.isDirectory())
    throw refusal("no_folder", `There is no folder at ${directory}.`, "Check the folder's path.");
  const ownId = chat.binding?.externalId;
  const folder = withChoices(context, await ownFolderAt(context, directory), options);
  await requireApart(context, folder, ownId);
  const backing: Backing = await chooseBacking(context, folder, options.remote);
  await requireUnused(context, folder, backing);

  const { copy } = folder;
  const places = context.folders.placesOf(folder);
  const isWhole =
    (await exists(join(places.checkout, ".git"))) &&
    (!folder.hasSynced || (await exists(places.mirror)));
  const isSame =
    copy?.accountId === chat.accountId && copy.kind === backing.kind && copy.url === backing.url;
  const others = (await chatsOf(context, folder)).filter(({ externalId }) => externalId !== ownId);
  if (isSame && isWhole)
    return { folder, backing: { ...backing, commit: copy.commit }, kept: copy, others };
  if (!others.some((other) => holdsFolder(other, folder.id)))
    return { folder, backing, kept: undefined, others };
  throw refusal(
    "folder_in_use",
    `Another chat shares ${directory} already, and this share would have to replace its repository.`,
    "Stop sharing that chat first, or share the folder in the same way.",
  );
}
