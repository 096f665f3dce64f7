import { realpathSync } from "node:fs";
import { createOutgoing } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";

function realPath(path: string) {
  try {
    return realpathSync.native(path);
  } catch {
    // A file that is not there leads nowhere else.
    return path;
  }
}

/** The stage that withholds, masks and caps one thread's events, under the user's settings. */
export const outgoingFor = ({ agent, privacy }: Context, sender?: string) =>
  createOutgoing({
    settings: () => ({
      privacy: privacy(),
      directory: agent.directory,
      hostPaths: agent.privatePaths,
    }),
    sender,
    realPath,
  });
