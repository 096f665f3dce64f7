import { type FollowOptions, joinThread } from "@delta-bridge/session";
import { type App, Notice } from "obsidian";
import { openPanel, requireChat } from "./chats/bojubot.ts";
import type { Follows } from "./chats/follows.ts";
import { readHostPaths } from "./chats/host-paths.ts";
import type { Panels } from "./chats/panels.ts";
import { threadOf } from "./chats/state.ts";
import type { Join } from "./ui/join-dialog.ts";
import { showThread } from "./ui/thread/tabs.ts";

interface JoiningOptions {
  app: App;
  /** The vault's path. */
  vault: string;
  panels: Panels;
  follows: Follows;
  session: FollowOptions;
}

/** What the join dialog does with its answers. */
export const createJoin =
  ({ app, vault, panels, follows, session }: JoiningOptions): Join =>
  async (link, mode, signal) => {
    if (mode === "follow") return showThread(app.workspace, await follows.find(link, signal));

    await readHostPaths({ vault, configDir: app.vault.configDir });
    await openPanel(app);
    await requireChat(app, panels);
    const joined = await panels.join((agent) =>
      joinThread(link, { ...session, agent, files: mode === "files", signal }),
    );
    const how = threadOf(joined.session.state)?.directory ? "with its files" : "without files";
    new Notice(`Joined ${how}. Your next prompt in BojuBot continues the thread.`);
  };
