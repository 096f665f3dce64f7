import type { Agent, Cleaner } from "@delta-bridge/acp-records";
import type { DeltaCli } from "@delta-bridge/delta-cli";
import type { Clock } from "@delta-bridge/outbox";
import type { Log } from "./device/log.ts";

/** The world, as the parts of one session see it. */
export interface Context {
  agent: Agent;
  delta: DeltaCli;
  cleaner: Cleaner;
  clock: Clock;
  log: Log;
  /** Call it whenever something that the session's state shows may have changed. */
  changed: () => void;
}
