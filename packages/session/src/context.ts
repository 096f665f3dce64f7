import { createCleaner, type Agent, type Cleaner } from "@delta-bridge/acp-records";
import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import { systemClock, type Clock } from "@delta-bridge/outbox";
import type { SessionOptions } from "./api.ts";
import { createBindings, type Bindings } from "./device/bindings.ts";
import { createLog, type Log } from "./device/log.ts";
import { defaultStateDirectory } from "./device/state-directory.ts";

/** The world, as the parts of one session see it. */
export interface Context {
  agent: Agent;
  source: string;
  scope: string;
  stateDirectory: string;
  delta: DeltaCli;
  bindings: Bindings;
  cleaner: Cleaner;
  clock: Clock;
  log: Log;
  /** Call it whenever something that the session's state shows may have changed. */
  changed: () => void;
  onChanged: (listener: () => void) => void;
  /** Resolves once a change has made the condition true, or on the signal. */
  until: (condition: () => boolean, signal: AbortSignal) => Promise<void>;
}

export function createContext(options: SessionOptions): Context {
  const { agent, source, scope = "", stateDirectory = defaultStateDirectory() } = options;
  const listeners = new Set<() => void>();

  return {
    agent,
    source,
    scope,
    stateDirectory,
    delta: options.delta ?? createDeltaCli({ integration: source }),
    bindings: createBindings(stateDirectory),
    cleaner: createCleaner(),
    clock: systemClock,
    log: createLog(stateDirectory),
    changed: () => listeners.forEach((listener) => listener()),
    onChanged: (listener) => void listeners.add(listener),
    until: (condition, signal) =>
      new Promise((resolve) => {
        function check() {
          if (!signal.aborted && !condition()) return;
          listeners.delete(check);
          signal.removeEventListener("abort", check);
          resolve();
        }
        listeners.add(check);
        signal.addEventListener("abort", check);
        check();
      }),
  };
}
