import { realpath } from "node:fs/promises";
import { join, resolve } from "node:path";
import { listFolders, type DeviceFolder, type FileVersion } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { Failure, note, print, printJson, styled, type Text } from "../output.ts";
import { age, size } from "../words.ts";
import { describeHeld } from "./held.ts";

export interface FilesFlags extends CommonOptions {
  restore?: string;
  limit?: number;
}

interface Listed {
  folder: DeviceFolder;
  versions: FileVersion[];
}

const VERSIONS_SHOWN = 20;
const ROLES = { owner: "shared", member: "joined" };
const STATUSES = { connected: "", paused: ", paused", ended: ", ended" };
const PLACES = { folder: "here", thread: "in the thread" };

const section = (heading: string, lines: string[]) =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${inertLine(line)}`)] : [];

const describeVersion = ({ id, path, at, bytes, wasIn }: FileVersion) =>
  `${id}  ${path} (${size(bytes)}, ${PLACES[wasIn]} until ${age(new Date(at))})`;

function describe({ folder, versions }: Listed, limit = VERSIONS_SHOWN): Text[] {
  const { directory, role, status, problem, held, keptOut } = folder;
  const older = versions.length - limit;
  const details = [
    ROLES[role] + STATUSES[status],
    ...(problem ? [inertLine(`${problem.cause} ${problem.cure}`)] : []),
    ...section("Held:", held.map(describeHeld)),
    ...section("Kept out:", keptOut),
    ...section("Replaced or deleted:", [
      ...versions.slice(0, limit).map(describeVersion),
      ...(older > 0 ? [`${older} older, which a higher --limit lists`] : []),
    ]),
  ];
  return [styled("bold", inertLine(directory)), ...details.map((line) => `  ${line}`)];
}

function report(listed: Listed[], { json, limit }: FilesFlags) {
  if (json) {
    const folders = listed.map(({ folder, versions }) => {
      const { id, directory, role, status, problem, held, keptOut } = folder;
      return {
        id,
        directory,
        role,
        status,
        problem,
        held,
        keptOut,
        versions: versions.slice(0, limit),
      };
    });
    printJson({ folders });
  } else if (listed.length === 0) {
    print("This device has shared and joined no folders.");
  } else {
    print(...listed.flatMap((each) => ["", ...describe(each, limit)]).slice(1));
    if (listed.some(({ versions }) => versions.length > 0))
      note("", "Put one back with `delta-bridge files --restore ID`.");
  }
}

async function restore(listed: Listed[], id: string, { json }: FilesFlags) {
  const [found, another] = listed.filter(({ versions }) => versions.some((each) => each.id === id));
  if (!found) {
    const cure = "Run `delta-bridge files` to list those that are kept.";
    throw new Failure("no_version", `There is no version ${inertLine(id)}`, cure);
  }
  if (another) {
    const cure = "Name one: `delta-bridge files FOLDER --restore ID`.";
    throw new Failure("several_versions", `Several folders have a version ${inertLine(id)}`, cure);
  }
  const { directory } = found.folder;
  const restored = await found.folder.restore(id);
  if (json) printJson({ directory, restored });
  else
    print(inertLine(`Restored ${join(directory, restored.path)}. Anything it replaced is kept.`));
}

/** The folders at a path. It need not exist: the user may want the versions of a deleted folder. */
async function thoseAt(folders: DeviceFolder[], given: string) {
  const directory = await realpath(given).catch(() => resolve(given));
  const found = folders.filter((folder) => folder.directory === directory);
  if (found.length > 0) return found;
  const cause = `This device has not shared or joined ${inertLine(directory)}`;
  throw new Failure("unknown_folder", cause, "Run `delta-bridge files` to list its folders.");
}

export async function files(given: string | undefined, flags: FilesFlags, signal: AbortSignal) {
  const all = await listFolders({ ...(await openEnvironment(flags)), signal });
  const folders = given === undefined ? all : await thoseAt(all, given);
  const listed = await Promise.all(
    folders.map(async (folder) => ({ folder, versions: await folder.versions() })),
  );
  if (flags.restore === undefined) report(listed, flags);
  else await restore(listed, flags.restore, flags);
}
