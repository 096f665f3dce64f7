import { createOutgoing } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { inspect, realPath } from "./disk.ts";

/** Who speaks in a subagent's thread. */
export interface SubagentVoice {
  /** The external id of the parent, who sends its prompts. A preview has none yet. */
  sender?: string;
  subagentName: string;
}

/** The stage that decides what of one thread's events may leave, and masks and caps that. */
export function outgoingFor(context: Context, subagent?: SubagentVoice) {
  const { agent, privacy, sharedFolder } = context;
  const isSynced = async (path: string) => (await sharedFolder()?.isSynced(path)) === true;
  return createOutgoing({
    settings: () => ({
      privacy: privacy(),
      directory: agent.directory,
      folder: sharedFolder()?.directory,
      hostPaths: agent.privatePaths,
      privateProperties: agent.privateProperties,
    }),
    ...subagent,
    realPath,
    disk: { inspect, isSynced },
  });
}
