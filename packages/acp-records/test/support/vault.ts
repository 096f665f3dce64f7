import { createOutgoing } from "../../src/index.ts";

export const directory = "/home/ada/vault";

const open = "# Garden\n";
const marked = "---\nprivate: true\n---\n";
const files = {
  "Local.md": open,
  "Synced.md": open,
  "code.ts": "private: true",
  "Marked.md": marked,
  "Export.md": "---\nbojubot_session: true\n---\n",
  "Journal/May.md": open,
  ".trash/Old.md": open,
  ".gitignore": "",
  "../Outside.md": open,
};
const links = { "Door.md": "../Outside.md", "Alias.md": "Marked.md" };
const wayTo = (path) => path.replace(`${directory}/`, "").replace("/home/ada/", "../");

/** The way out of a thread that syncs `Synced.md` and `.gitignore`, in a vault with one file of each kind. */
export function vaultThread(
  privacy = {},
  { live = true, diskView = undefined, more = {}, ...options } = {},
) {
  const outgoing = createOutgoing({
    settings: () => ({
      privacy: { privatePaths: ["Journal"], ...privacy },
      directory,
      privateProperties: ["bojubot_session"],
    }),
    realPath(path) {
      const target = links[wayTo(path)];
      return target ? new URL(target, `file://${directory}/`).pathname : path;
    },
    disk: {
      async inspect(path) {
        if (wayTo(path) === "Notes") return { kind: "folder" };
        const start = { ...files, ...more }[wayTo(path)];
        return start === undefined ? undefined : { kind: "file", start, isWhole: true };
      },
      isSynced: async (path) => ["Synced.md", ".gitignore"].includes(wayTo(path)),
    },
    ...options,
  });
  /** Resolves to what leaves for these events. */
  return async (...events) => {
    const updates = [];
    for (const event of events)
      updates.push((await outgoing.prepare(event, { live, diskView })).update);
    return updates.filter(Boolean);
  };
}
