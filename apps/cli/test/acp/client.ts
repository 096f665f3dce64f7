import { connectClient, scriptedAgentPath } from "@delta-bridge/fixtures/acp";

export const scripted = ["--", process.execPath, scriptedAgentPath];

/** An ACP client whose agent is the command, in front of the scripted agent. */
export async function start({ run }, flags, { allows, ...options } = {}) {
  const proxy = run(["acp", "--yes", ...flags, ...scripted], options);
  const quit = () => (proxy.stdin.end(), proxy);
  const links = () => [...proxy.seen.stderr.matchAll(/recorded in (\S+)/g)].map(([, link]) => link);
  return { ...(await connectClient(proxy, { allows })), quit, links };
}
