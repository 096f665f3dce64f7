import { Notice, TFolder } from "obsidian";
import type { Services } from "../services.ts";
import { reported } from "../ui/problem.ts";
import { afterMove, type Move } from "./private-paths.ts";
import { stillPrivate } from "./text.ts";

/** Keeps private what is renamed or moved in Obsidian. It waits for no disk, so no sync comes first. */
export function followMoves({ plugin, device, vault }: Services): void {
  async function follow(move: Move) {
    const { privatePaths } = device.settings;
    const moved = await afterMove(privatePaths, move, vault);
    if (moved === privatePaths) return;
    device.set("privatePaths", moved);
    new Notice(stillPrivate(move.to));
  }

  // Obsidian tells of a folder and of all that is in it, and each step builds on the last.
  let last = Promise.resolve();
  plugin.registerEvent(
    plugin.app.vault.on("rename", (file, from) => {
      const move = { from, to: file.path, isFolder: file instanceof TFolder };
      last = reported(last.then(() => follow(move)));
    }),
  );
}
