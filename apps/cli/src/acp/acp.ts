import { createAcpProxy } from "@delta-bridge/acp-adapter";
import { PRIVATE_PROPERTIES } from "@delta-bridge/bojubot-adapter";
import { explain, readThreadLink, sendsOf, type Visibility } from "@delta-bridge/session";
import { describeSends } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "../environment.ts";
import { count, note } from "../output.ts";
import { privacyFrom, type PrivacyFlags } from "../share/privacy.ts";
import { exitAs, runAgent } from "./agent-process.ts";
import { askOnTerminal } from "./consent.ts";
import { hostPathsIn, requireHostPaths } from "./host-paths.ts";
import { joinSession } from "./join.ts";
import { createLink, type Link } from "./link.ts";
import { shareSession } from "./share.ts";

export interface AcpFlags extends CommonOptions, PrivacyFlags {
  share?: boolean;
  visibility: Visibility;
  join?: string;
  trust?: boolean;
  yes?: boolean;
}

function consentQuestion(flags: AcpFlags) {
  const own =
    flags.visibility === "private"
      ? "a private Delta thread"
      : "a Delta thread that everyone in your organization can open";
  const where = flags.join ? "that thread, for all who are in it" : own;
  const { sent, kept } = describeSends(sendsOf(privacyFrom(flags)));
  return [
    `A new session sends: ${sent.join("; ")}.`,
    `It keeps on this computer: ${kept.join("; ")}.`,
    "A session that you load goes on as it was shared, except for the options that you give.",
    `Record each session in ${where}?`,
  ].join("\n");
}

export async function acp(command: string[], flags: AcpFlags, signal: AbortSignal) {
  const join = flags.join && readThreadLink(flags.join);
  if (!flags.yes) await askOnTerminal(consentQuestion(flags), signal);
  const { visibility, store, trust = false } = flags;
  const environment = await openEnvironment(flags);
  const device = { ...environment, store, source: "acp", privacy: privacyFrom(flags) };
  const links: Promise<number>[] = [];
  async function connect(link: Link) {
    requireHostPaths(link.agent);
    return join ? joinSession(link, join, { trust }) : shareSession(link, visibility);
  }

  const proxy = createAcpProxy({
    holdSessions: join !== undefined,
    privatePaths: hostPathsIn,
    privateProperties: PRIVATE_PROPERTIES,
    onSession(agent) {
      const { connected, unsent } = createLink(agent, device, connect);
      links.push(unsent);
      return connected;
    },
    onError: (error) => note(`delta-bridge: ${explain(error).cause}`),
  });

  signal.throwIfAborted();
  const exit = await runAgent(command, proxy, signal);
  const unsent = (await Promise.all(links)).reduce((sum, each) => sum + each, 0);
  if (unsent > 0) {
    note(`delta-bridge: ${count(unsent, "record")} kept unsent. Run \`delta-bridge flush\` later.`);
  }
  exitAs(exit);
}
