import type { AutomaticRecording, CatchUp, SessionOptions } from "@delta-bridge/session";
import type { Plugin } from "obsidian";
import type { OpenChat } from "./chats/chat.ts";
import type { Follows } from "./chats/follows.ts";
import type { Panels } from "./chats/panels.ts";
import type { Commands } from "./commands/commands.ts";
import type { Folders } from "./folders/folders.ts";
import type { Review } from "./folders/review.ts";
import type { Joining } from "./join/join.ts";
import type { Device } from "./settings/device.ts";
import type { Dialogs } from "./ui/dialogs.ts";
import type { Unread } from "./unread/unread.ts";

/** What the plugin's features have in common. Each registers its own views and commands with it. */
export interface Services {
  plugin: Plugin;
  /** The vault's path. */
  vault: string;
  device: Device;
  dialogs: Dialogs;
  panels: Panels;
  follows: Follows;
  commands: Commands;
  joining: Joining;
  catchUp: CatchUp;
  automatic: AutomaticRecording;
  folders: Folders;
  review: Review;
  unread: Unread;
  /** The options of every session in this vault. */
  session: Omit<SessionOptions, "agent">;
  /** Hears of each change to the chats, the folders or their states, until the plugin unloads. */
  onChange: (listener: () => void) => void;
}

/** What the parts of a thread's panel work with. */
export interface InThread {
  services: Services;
  chat: OpenChat;
}
