import { SessionError } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { filesOf, threadOf } from "../chats/state.ts";
import type { ChatCall } from "../commands/commands.ts";
import { aboutResuming } from "../folders/text.ts";
import type { Services } from "../services.ts";
import { stillSyncing } from "../status/details.ts";
import { copyLink } from "../ui/clipboard.ts";
import { READING_MS } from "../ui/problem.ts";
import { ShareDialog } from "./dialog.ts";
import { aboutEnding, endSharing } from "./ending.ts";
import { registerFolderSharing } from "./folder-chat.ts";
import { NO_LINK } from "./text.ts";

async function end({ session, ask }: ChatCall): Promise<void> {
  if (await ask(aboutEnding(threadOf(session.state)))) await endSharing(session);
}

async function pause({ session }: ChatCall): Promise<void> {
  await session.pause();
  const warning = threadOf(session.state)?.role === "member" && stillSyncing(session.state);
  if (warning) new Notice(warning, READING_MS);
}

async function resume({ session, origin, ask }: ChatCall): Promise<void> {
  const { kind } = filesOf(session.state);
  const hasFiles = kind !== "none" && kind !== "outdated";
  const leaving = hasFiles ? await session.folder?.preview() : undefined;
  if ((!hasFiles && origin === "click") || (await ask(aboutResuming(leaving))))
    await session.resume();
}

/** The commands that start, pause and end sharing. */
export function registerSharing(services: Services): void {
  const { plugin, commands } = services;

  function share({ chat: { agent }, session, open }: ChatCall) {
    const { title, directory } = agent;
    const start = () => Promise.resolve(session);
    const subject = { heading: "Share to Delta", session, title, directory, start };
    open(new ShareDialog(plugin.app, services, subject));
  }

  commands.defineForChat("share", share);
  commands.defineForChat("share-again", share);
  commands.defineForChat("pause", pause);
  commands.defineForChat("resume", resume);
  commands.defineForChat("stop-sharing", end);
  commands.defineForChat("leave", end);
  commands.defineForChat("copy-link", ({ session }) => {
    const url = threadOf(session.state)?.url;
    if (!url) throw new SessionError(NO_LINK);
    return copyLink(url);
  });
  registerFolderSharing(services);
}
