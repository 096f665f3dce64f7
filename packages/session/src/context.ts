import type { Agent, Privacy } from "@delta-bridge/acp-records";
import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import { systemClock, type Clock } from "@delta-bridge/outbox";
import type { SessionOptions, StoreKind } from "./api.ts";
import { FRESH_FOR_MS, patientWith } from "./deliver/patience.ts";
import { folderOf } from "./device/binding.ts";
import { createBindings, type Bindings, type HeldBinding } from "./device/bindings.ts";
import { createLog, type Log } from "./device/log.ts";
import { findScope, type Scope } from "./device/scopes.ts";
import { defaultStateDirectory } from "./device/state-directory.ts";
import { createPreflight } from "./files/preflight/index.ts";
import { inForce } from "./privacy/choice.ts";
import type { Problem } from "./problems.ts";
import type { FilesState } from "./state.ts";

/** The world, as the parts of one session see it. */
export interface Context extends Pick<
  SessionOptions,
  "confirmTrust" | "hostCode" | "shareNewChats"
> {
  agent: Agent;
  source: string;
  /** What the chat's threads are saved under. */
  scope: () => Promise<Scope>;
  stateDirectory: string;
  delta: DeltaCli;
  store: StoreKind;
  bindings: Bindings;
  /** The session's own `privacy` option. */
  givenPrivacy: () => Privacy;
  /** What applies now: the option, with what the thread remembers. */
  privacy: () => Privacy;
  /** The folder that the thread shares, if it shares one. */
  sharedFolder: () => { directory: string; isSyncing: boolean } | undefined;
  /** Tells `delta` and the two above of the chat's thread, once it has one. */
  useThread: (binding: HeldBinding, files: () => FilesState) => void;
  preflight: ReturnType<typeof createPreflight>;
  /** Tells the user of a warning, unless this session has already. */
  warn: (warning: Problem) => void;
  clock: Clock;
  log: Log;
  /** Call it whenever something that the session's state shows may have changed. */
  changed: () => void;
  onChanged: (listener: () => void) => void;
  /** Resolves once a change has made the condition true, or on the signal. */
  until: (condition: () => boolean, signal: AbortSignal) => Promise<void>;
}

/** An event is never dropped in silence, even if nobody listens for warnings. */
function warnDeveloper({ code, cause, cure }: Problem) {
  if (code === "invalid_event") process.emitWarning(`${cause} ${cure}`, { code });
}

export function createContext(options: SessionOptions): Context {
  const { agent, source, scope = "", stateDirectory = defaultStateDirectory() } = options;
  const { clock = systemClock, delta = createDeltaCli({ integration: source }) } = options;
  const { confirmTrust, hostCode, shareNewChats, onWarning = warnDeveloper } = options;
  const givenPrivacy = () =>
    (typeof options.privacy === "function" ? options.privacy() : options.privacy) ?? {};
  let thread: { binding: HeldBinding; files: () => FilesState } | undefined;
  const privacy = () => inForce(thread?.binding.value.privacy, givenPrivacy());
  const isThreadFresh = () =>
    clock.now() - (thread?.binding.value.createdAtMs ?? -Infinity) < FRESH_FOR_MS;
  const listeners = new Set<() => void>();
  const warned = new Set<string>();

  return {
    agent,
    source,
    scope: () => findScope(stateDirectory, scope),
    stateDirectory,
    delta: patientWith(delta, isThreadFresh),
    bindings: createBindings(stateDirectory),
    givenPrivacy,
    privacy,
    sharedFolder() {
      const directory = thread && folderOf(thread.binding.value);
      return directory ? { directory, isSyncing: thread?.files().kind === "syncing" } : undefined;
    },
    useThread: (binding, files) => (thread = { binding, files }),
    confirmTrust,
    hostCode,
    shareNewChats,
    preflight: createPreflight(),
    warn(warning) {
      // Each change of code is reported once, in the same words as the one before.
      if (warning.code === "host_code_changed" || !warned.has(warning.cause)) onWarning(warning);
      warned.add(warning.cause);
    },
    clock,
    store: options.store ?? "file",
    log: createLog(stateDirectory, privacy),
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
