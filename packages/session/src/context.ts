import { isAbsolute } from "node:path";
import type { Agent, Privacy } from "@delta-bridge/acp-records";
import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import { systemClock, type Clock } from "@delta-bridge/outbox";
import type { SessionOptions, StoreKind } from "./api.ts";
import { createContract, type Contract } from "./contract.ts";
import { FRESH_FOR_MS, patientWith } from "./deliver/patience.ts";
import { folderOf, type Binding } from "./device/binding.ts";
import { createBindings, type Bindings, type HeldBinding } from "./device/bindings.ts";
import { createFolders, type Folders } from "./device/folders.ts";
import { createLog, type Log } from "./device/log.ts";
import { findScope, type Scope } from "./device/scopes.ts";
import { defaultStateDirectory } from "./device/state-directory.ts";
import { canonical } from "./files/disk.ts";
import { inForce } from "./privacy/choice.ts";
import type { Problem } from "./problems.ts";

/** What the recording code needs from a chat's file sync. */
export interface FileSync {
  /** Resolves once what has changed is in the checkout, or at once if the mount is not ready. */
  flush(): Promise<void>;
  /** Whether the thread has the file at this absolute path, as it is now. */
  isSynced(path: string): Promise<boolean>;
}

/** The collaborators and settings that all parts of one session share. */
export interface Context extends Pick<
  SessionOptions,
  "confirmTrust" | "hostCode" | "shareNewChats"
> {
  agent: Agent;
  source: string;
  /** The scope, such as a vault, under which the chat's threads are saved. */
  scope: () => Promise<Scope>;
  /** Whether a folder is the scope's own top folder. */
  isScope: (directory: string) => boolean;
  stateDirectory: string;
  delta: DeltaCli;
  contract: Contract;
  store: StoreKind;
  bindings: Bindings;
  folders: Folders;
  /** The session's own `privacy` option. */
  givenPrivacy: () => Privacy;
  /** The settings in force: the `privacy` option combined with what the thread remembers. */
  privacy: () => Privacy;
  /** The folder that the thread shares, if it shares one. */
  sharedFolder: () => ({ directory: string } & FileSync) | undefined;
  /** The saved link between the chat and its thread, once it has one. */
  binding: () => Binding | undefined;
  /** Sets the chat's thread, which `delta`, `privacy`, `sharedFolder` and `binding` then use. */
  useThread: (binding: HeldBinding, files: FileSync) => void;
  /** Shows a warning to the user, unless this session has already shown it. */
  warn: (warning: Problem) => void;
  clock: Clock;
  log: Log;
  /** Call it whenever something that the session's state shows may have changed. */
  changed: () => void;
  onChanged: (listener: () => void) => void;
  /**
   * Resolves once the condition is true or the signal aborts. It is checked at each `changed()`.
   */
  until: (condition: () => boolean, signal: AbortSignal) => Promise<void>;
}

/** The default `onWarning`, so that a developer still learns of a dropped event. */
function warnDeveloper({ code, cause, cure }: Problem) {
  if (code === "invalid_event") process.emitWarning(`${cause} ${cure}`, { code });
}

export function createContext(options: SessionOptions): Context {
  const { agent, source, scope = "", stateDirectory = defaultStateDirectory() } = options;
  const { clock = systemClock, delta = createDeltaCli({ integration: source }) } = options;
  const { confirmTrust, hostCode, shareNewChats, onWarning = warnDeveloper } = options;
  const givenPrivacy = () =>
    (typeof options.privacy === "function" ? options.privacy() : options.privacy) ?? {};
  let thread: { binding: HeldBinding; files: FileSync } | undefined;
  const privacy = () => inForce(thread?.binding.value.privacy, givenPrivacy());
  const isThreadFresh = () =>
    clock.now() - (thread?.binding.value.createdAtMs ?? -Infinity) < FRESH_FOR_MS;
  const listeners = new Set<() => void>();
  const warned = new Set<string>();

  return {
    agent,
    source,
    scope: () => findScope(stateDirectory, scope),
    isScope: (directory) => isAbsolute(scope) && canonical(scope) === directory,
    stateDirectory,
    delta: patientWith(delta, isThreadFresh),
    contract: createContract(delta),
    bindings: createBindings(stateDirectory),
    folders: createFolders(stateDirectory),
    givenPrivacy,
    privacy,
    sharedFolder() {
      const directory = thread && folderOf(thread.binding.value);
      if (!thread || !directory) return undefined;
      const { files } = thread;
      return { directory, flush: () => files.flush(), isSynced: (path) => files.isSynced(path) };
    },
    binding: () => thread?.binding.value,
    useThread: (binding, files) => (thread = { binding, files }),
    confirmTrust,
    hostCode,
    shareNewChats,
    warn(warning) {
      if (!warned.has(warning.cause)) onWarning(warning);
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
