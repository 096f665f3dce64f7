import { createAcpProxy } from "@delta-bridge/acp-adapter";
import { PRIVATE_PROPERTIES } from "@delta-bridge/bojubot-adapter";
import { explain, readThreadLink } from "@delta-bridge/session";
import { openEnvironment } from "../environment.ts";
import { folderOptionsFrom } from "../files/options.ts";
import { count, note } from "../output.ts";
import { privacyFrom } from "../share/privacy.ts";
import { exitAs, runAgent } from "./agent-process.ts";
import { consentQuestion } from "./consent.ts";
import type { AcpFlags } from "./flags.ts";
import { fileRulesIn, hostPathsIn, requireHostPaths } from "./host-paths.ts";
import { joinSession } from "./join.ts";
import { createLink, type Link } from "./link.ts";
import { shareSession } from "./share.ts";
import { askOnTerminal } from "./terminal.ts";

export async function acp(command: string[], flags: AcpFlags, signal: AbortSignal) {
  const join = flags.join && readThreadLink(flags.join);
  const { visibility, store } = flags;
  const environment = await openEnvironment(flags);
  const device = { ...environment, store, source: "acp", privacy: privacyFrom(flags) };
  if (!flags.yes) await askOnTerminal(await consentQuestion(flags, device, signal), signal);
  const links: Promise<number>[] = [];
  async function connect(link: Link) {
    requireHostPaths(link.agent);
    if (join) return joinSession(link, join, flags);
    return shareSession(link, { visibility, ...folderOptionsFrom(flags) });
  }

  const proxy = createAcpProxy({
    holdSessions: join !== undefined,
    privatePaths: hostPathsIn,
    fileRules: fileRulesIn,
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
