import type { Services } from "../services.ts";
import { handOffDialog } from "./hand-off.ts";
import { PostDialog } from "./post-dialog.ts";

export function registerAnswering(services: Services): void {
  const { plugin, commands } = services;
  commands.defineForChat("post", ({ chat, session, open }) =>
    open(new PostDialog(plugin.app, { session, title: chat.title })),
  );
  commands.defineForChat("hand-off", async ({ chat, open }) =>
    open(await handOffDialog(services, chat)),
  );
}
