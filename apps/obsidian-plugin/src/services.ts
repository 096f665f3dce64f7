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

/**
 * The objects that the plugin's features share. Each feature registers its views and commands here.
 */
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
  /**
   * Subscribes to every change of the chats, the folders or their states, until the plugin unloads.
   */
  onChange: (listener: () => void) => void;
}

/** What each part of a thread's panel is given. */
export interface InThread {
  services: Services;
  chat: OpenChat;
}
