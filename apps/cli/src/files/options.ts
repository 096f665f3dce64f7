import { resolve } from "node:path";
import type { ShareOptions } from "@delta-bridge/session";
import type { Command } from "commander";
import { notBlank } from "../arguments.ts";

export interface FolderFlags {
  files?: string;
  remote?: string | false;
  ownRemote?: boolean;
  allow?: string[];
}

/** Adds the options with which `share` and `acp --share` share a folder. */
export const withFolderOptions = (command: Command, files: string) =>
  command
    .option("--files <dir>", files, notBlank)
    .option("--remote <url>", "an empty Git repository, through which teammates can join", notBlank)
    .option("--no-remote", "use no repository, and so share no Git history")
    .option("--own-remote", "use the folder's own repository, and share its pushed history")
    .option("--allow <path...>", "share these files although they look private")
    .hook("preAction", () => {
      const { files, remote, ownRemote } = command.opts<FolderFlags>();
      if (files === undefined && (remote !== undefined || ownRemote))
        command.error("Give --files with a folder to choose its repository");
      if (remote !== undefined && ownRemote)
        command.error("Give only one of --remote, --no-remote and --own-remote");
    });

export const folderOptionsFrom = ({ files, remote, ownRemote, allow }: FolderFlags) =>
  ({
    files: files && resolve(files),
    remote: remote ?? ownRemote,
    allowFlagged: allow,
  }) satisfies ShareOptions;
