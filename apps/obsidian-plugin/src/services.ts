import type { AutomaticRecording, SessionOptions } from "@delta-bridge/session";
import type { Plugin } from "obsidian";
import type { Actions } from "./actions.ts";
import type { Follows } from "./chats/follows.ts";
import type { Panels } from "./chats/panels.ts";
import type { Device } from "./device.ts";
import type { Folders } from "./folders/folders.ts";
import type { Review } from "./folders/review.ts";
import type { Dialogs } from "./ui/dialogs.ts";
import type { CatchUp } from "./upkeep/catch-up.ts";

/** What the plugin's features have in common. Each registers its own views and commands with it. */
export interface Services {
  plugin: Plugin;
  /** The vault's path. */
  vault: string;
  device: Device;
  dialogs: Dialogs;
  panels: Panels;
  follows: Follows;
  actions: Actions;
  catchUp: CatchUp;
  automatic: AutomaticRecording;
  folders: Folders;
  review: Review;
  /** The options of every session in this vault. */
  session: Omit<SessionOptions, "agent">;
  /** Hears of each change to the chats, the folders or their states, until the plugin unloads. */
  onChange: (listener: () => void) => void;
}
