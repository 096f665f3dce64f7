import { dirname } from "node:path";
import { inTwoSteps, systemError } from "./setup.ts";

function overwritten(bytes, position, patch) {
  const result = Buffer.alloc(Math.max(bytes.length, position + patch.length));
  bytes.copy(result);
  patch.copy(result, position);
  return result;
}

const applied = (bytes, { size, position, patch }) =>
  patch ? overwritten(bytes, position, patch) : Buffer.concat([bytes], size);

const halved = (change, half) => {
  if (!change.patch) return change;
  const middle = change.patch.length >> 1;
  return half === "first"
    ? { ...change, patch: change.patch.subarray(0, middle) }
    : { position: change.position + middle, patch: change.patch.subarray(middle) };
};

/** What a crash may leave of the changes that were not synced. */
const crashes = [
  { keepsNames: false, keep: () => [] },
  { keepsNames: true, keep: () => [] },
  { keepsNames: false, keep: (changes) => changes },
  { keepsNames: true, keep: (changes) => changes },
  { keepsNames: true, keep: (changes) => changes.map((change) => halved(change, "first")) },
  { keepsNames: true, keep: (changes) => changes.map((change) => halved(change, "second")) },
];

/** A disk in memory, on which bytes and names are durable only once they have been synced. */
export function simulatedDisk(contents = new Map()) {
  const newFile = (bytes) => ({ bytes, durable: bytes, changes: [] });
  const names = new Map([...contents].map(([path, bytes]) => [path, newFile(bytes)]));
  const durableNames = new Map(names);
  let renamed = new Set();

  function fileAt(path) {
    if (!names.has(path)) throw systemError("ENOENT");
    return names.get(path);
  }
  function change(path, what) {
    const file = fileAt(path);
    file.bytes = applied(file.bytes, what);
    file.changes.push(what);
  }
  function name(path, file) {
    if (file) names.set(path, file);
    else names.delete(path);
    renamed.add(path);
  }

  const disk = {
    makeDirectory: async () => undefined,
    size: async (path) => names.get(path)?.bytes.length,
    create: async (path) =>
      names.has(path) ? change(path, { size: 0 }) : name(path, newFile(Buffer.alloc(0))),
    read: async (path, position, length) =>
      fileAt(path).bytes.subarray(position, position + length),
    write: async (path, position, patch) => change(path, { position, patch: Buffer.from(patch) }),
    truncate: async (path, size) => change(path, { size }),
    async rename(from, to) {
      name(to, fileAt(from));
      name(from, undefined);
    },
    async sync(path) {
      const file = fileAt(path);
      file.durable = file.changes.splice(0).reduce(applied, file.durable);
    },
    async syncDirectory(directory) {
      for (const path of [...renamed].filter((path) => dirname(path) === directory)) {
        if (names.has(path)) durableNames.set(path, names.get(path));
        else durableNames.delete(path);
        renamed.delete(path);
      }
    },
  };

  return {
    disk: inTwoSteps(disk),
    /** As Linux does when a sync fails: the writes can still be read, but no later sync saves them. */
    forgetWrites(path) {
      const file = names.get(path);
      if (file) file.changes = file.changes.filter(({ patch }) => !patch);
    },
    forgetRenames: () => void (renamed = new Set()),
    /** The disks that a crash at this moment could leave. The first keeps the least. */
    afterCrashes: () =>
      crashes.map(({ keepsNames, keep }) => {
        const files = [...(keepsNames ? names : durableNames)];
        const left = ({ changes, durable }) => keep(changes).reduce(applied, durable);
        return simulatedDisk(new Map(files.map(([path, file]) => [path, left(file)]))).disk;
      }),
  };
}
