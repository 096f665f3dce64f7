import { Notice, TFolder } from "obsidian";
import type { Services } from "../services.ts";
import { reported } from "../ui/problem.ts";
import { afterMove, type Move } from "./private-paths.ts";
import { stillPrivate } from "./text.ts";

/**
 * Keeps a private file or folder private when it is renamed or moved in Obsidian. The setting is
 * updated without waiting for the disk, so that no sync can send the file first.
 */
export function followMoves({ plugin, device, vault }: Services): void {
  async function follow(move: Move) {
    const { privatePaths } = device.settings;
    const moved = await afterMove(privatePaths, move, vault);
    if (moved === privatePaths) return;
    device.set("privatePaths", moved);
    new Notice(stillPrivate(move.to));
  }

  // Obsidian reports a moved folder and then each file in it. Handle them in order, since each
  // builds on the list that the last one left.
  let last = Promise.resolve();
  plugin.registerEvent(
    plugin.app.vault.on("rename", (file, from) => {
      const move = { from, to: file.path, isFolder: file instanceof TFolder };
      last = reported(last.then(() => follow(move)));
    }),
  );
}
