import { around } from "monkey-around";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Coordinator } from "./api.ts";
import { asText, call, isMethod, member, type Method } from "./members.ts";
import { withClaudeArguments } from "./spawn.ts";

// Every use of a member that BojuBot does not document. A missing one disables only its feature.

/** What this BojuBot offers beyond its documented API. */
export interface Capabilities {
  /** Without it, a placeholder stands for each live prompt. */
  typedText: boolean;
  /** Without it, there is no live thinking, and only denied tool calls show as failed. */
  rawStream: boolean;
  /** Without it, a turn whose process dies silently is recorded as stopped. */
  stopSignal: boolean;
  /** Without it, a turn that began before attaching is noticed only at its next event. */
  busyState: boolean;
  /** Each of these says whether a chat has the member of that name. */
  stop: boolean;
  holdPrompts: boolean;
  startAfresh: boolean;
}

export interface Stdout {
  prependListener(event: "data", listener: (chunk: Uint8Array | string) => void): unknown;
  off(event: "data", listener: (chunk: Uint8Array | string) => void): unknown;
}

/** A call of `send` that has not reached BojuBot yet. */
export interface Send {
  /** Holds private context. Only `typed` may be shared. */
  prompt: string;
  typed: string | undefined;
  /** Passes the call on to BojuBot with this prompt. May be called later. */
  pass: (prompt: string) => void;
}

/** None of these may throw, except what `pass` or `start` throws. */
export interface Hooks {
  onSend: (send: Send) => void;
  onStop: () => void;
  /** Must call `start`, which starts the agent to compact its conversation. */
  onCompact: (start: () => void) => void;
}

export const API_ERROR_EVENT = "turn:api-error";
export const apiErrorPayload = z.tuple([z.object({ message: z.string() })], z.unknown());

const KILL_AFTER_MS = 5000;

export class Probe {
  readonly capabilities: Capabilities;
  readonly #view: unknown;
  readonly #coordinator: Coordinator;
  #lastInput: { count: number; text: string | undefined };
  #isOwnStop = false;
  #isRefusing = false;
  #hasMissedSpawn = false;

  constructor(view: unknown, coordinator: Coordinator) {
    this.#view = view;
    this.#coordinator = coordinator;
    this.#lastInput = this.#readInput();
    this.capabilities = {
      typedText: this.#has("send") || Array.isArray(member(view, "inputHistory")),
      rawStream: "_activeProc" in coordinator,
      stopSignal: this.#has("cancel"),
      busyState: this.isBusy() !== undefined,
      stop: this.#has("cancel"),
      holdPrompts:
        this.#has("send") &&
        this.#has("cancel") &&
        isMethod(member(coordinator, "_emitter", "emit")),
      // The options of `startNewSession` came with `sessionCwd`.
      startAfresh:
        this.#has("send") &&
        isMethod(member(view, "startNewSession")) &&
        "sessionCwd" in coordinator,
    };
  }

  /** Returns the function that removes the wrappers. Those of other plugins survive it. */
  observe({ onSend, onStop, onCompact }: Hooks): () => void {
    const isOwnStop = () => this.#isOwnStop;
    const stopping = (next: Method): Method =>
      function (...args) {
        if (!isOwnStop()) onStop();
        return next.apply(this, args);
      };
    const sending = (next: Method): Method =>
      function (prompt, ...rest) {
        const pass = (changed: unknown) => void next.call(this, changed, ...rest);
        if (typeof prompt === "string") onSend({ prompt, typed: asText(rest[0]), pass });
        else pass(prompt);
      };
    const compacting = (next: Method): Method =>
      function (...args) {
        let result: unknown;
        onCompact(() => (result = next.apply(this, args)));
        return result;
      };
    const wrappers = Object.entries({
      send: sending,
      cancel: stopping,
      stop: stopping,
      compact: compacting,
    });
    return around(
      this.#coordinator as unknown as Record<string, Method>,
      Object.fromEntries(wrappers.filter(([name]) => this.#has(name))),
    );
  }

  canFilterEvents(): boolean {
    return isMethod(member(this.#coordinator, "_emitter", "emit"));
  }

  /**
   * Changes or drops events before any listener hears them, the panel's own included, until the
   * returned function is called. `filter` gives an event's arguments, and may not throw.
   */
  filterEvents(filter: (event: unknown, args: unknown[]) => unknown[] | undefined): () => void {
    if (!this.canFilterEvents()) return () => undefined;
    return around(member(this.#coordinator, "_emitter") as Record<string, Method>, {
      emit: (next) =>
        function (event, ...args) {
          const passed = filter(event, args);
          return passed ? next.call(this, event, ...passed) : false;
        },
    });
  }

  /** On Windows, BojuBot starts Claude Code inside a PowerShell command. */
  canAddArguments(): boolean {
    const isDirect = process.platform !== "win32" && this.usesClaude();
    return isDirect && this.#has("send") && !this.#hasMissedSpawn;
  }

  /** Runs `start`, and says whether the agent that it started got these further arguments. */
  startWithArguments(extra: string[], start: () => void): "with" | "without" | "not_started" {
    const before = member(this.#coordinator, "_activeProc");
    if (!this.usesClaude()) start();
    else if (withClaudeArguments(extra, start)) return "with";
    const child = member(this.#coordinator, "_activeProc");
    if (child !== undefined && child === before) return "not_started";
    this.#hasMissedSpawn ||= this.usesClaude();
    return "without";
  }

  /** Shows plain text in the panel, which the agent does not get. False if this version cannot. */
  tell(message: string): boolean {
    call(this.#view, "appendMessage", "system", message);
    return isMethod(member(this.#view, "appendMessage"));
  }

  /** Stops the running process as the Stop button does, and kills it if it stays. */
  terminate(): void {
    const child = member(this.#coordinator, "_activeProc");
    if (member(child, "exitCode") === null && member(child, "signalCode") === null) {
      const timer = setTimeout(() => call(child, "kill", "SIGKILL"), KILL_AFTER_MS);
      call(child, "once", "close", () => clearTimeout(timer));
    }
    this.#isOwnStop = true;
    try {
      call(this.#coordinator, "cancel");
    } finally {
      this.#isOwnStop = false;
    }
  }

  /** Answers a `send` as BojuBot does one that it refuses, which frees the panel. */
  refuse(message: string): void {
    this.#isRefusing = true;
    try {
      call(member(this.#coordinator, "_emitter"), "emit", "turn:error", message);
    } finally {
      this.#isRefusing = false;
    }
  }

  /**
   * Has BojuBot see a running turn until the returned function is called. Only then does it ignore
   * Enter, and ask before it closes or switches the chat.
   */
  showBusy(): () => void {
    const coordinator = this.#coordinator;
    if (!("isBusy" in coordinator) || Object.hasOwn(coordinator, "isBusy")) return () => undefined;
    Reflect.defineProperty(coordinator, "isBusy", { value: true, configurable: true });
    return () => void Reflect.deleteProperty(coordinator, "isBusy");
  }

  /** True while the error of `refuse` is being reported. */
  get isRefusing(): boolean {
    return this.#isRefusing;
  }

  /** The tag in which this version wraps context. */
  contextTag(): string {
    const isOld = call(this.#view, "getViewType") === "obsidibot-chat";
    return isOld ? "obsidibot-context" : "bojubot-context";
  }

  /** The mode that a new chat gets whatever is asked for, before 3.6.0 let it have its own. */
  imposedMode(): string | undefined {
    if (this.#has("renameActiveSession")) return undefined;
    const setting = asText(member(this.settings(), "permissionMode"));
    return setting ?? this.#coordinator.getEffectivePermissionMode?.();
  }

  /** Opens a new chat with as little of the vault's context as this version allows. */
  startBareSession(options: { directory: string; title: string; mode: string }): void {
    call(this.#view, "startNewSession", {
      name: options.title,
      cwd: options.directory,
      permissionMode: options.mode,
      rawSession: true,
      suppressVaultContext: true,
    });
  }

  /** Shows a stored chat, as picking it from BojuBot's list does. Does nothing if this version cannot. */
  async loadSession(record: object): Promise<void> {
    await call(this.#view, "loadSession", record);
  }

  canAttach(): boolean {
    return isMethod(member(this.#view, "injectSelectionContext"));
  }

  /** Adds a chip above the input box, as sending a selection to BojuBot does. */
  attach(text: string, label: string): void {
    call(this.#view, "injectSelectionContext", text, label);
  }

  /** Whether a process is running, if the host tells. */
  isBusy(): boolean | undefined {
    const busy = member(this.#coordinator, "isBusy");
    if (typeof busy === "boolean") return busy;
    const child = member(this.#coordinator, "_activeProc");
    return child === undefined ? undefined : child !== null;
  }

  /** What the input box has sent since the last call. */
  takeInput(): string | undefined {
    const before = this.#lastInput;
    const { count, text } = (this.#lastInput = this.#readInput());
    return count !== before.count || text !== before.text ? text : undefined;
  }

  settings(): unknown {
    return member(this.#view, "plugin", "settings");
  }

  /** The login shell's environment. It is empty until BojuBot has asked the shell. */
  shellEnv(): unknown {
    return member(this.#view, "plugin", "shellEnv");
  }

  usesClaude(): boolean {
    return (member(this.#coordinator, "backendId") ?? "claude-code") === "claude-code";
  }

  /** The running process's output, if it is in Claude Code's format. */
  claudeStdout(): Stdout | undefined {
    const stdout = member(this.#coordinator, "_activeProc", "stdout");
    const isStream = isMethod(member(stdout, "prependListener"));
    return isStream && this.usesClaude() ? (stdout as Stdout) : undefined;
  }

  /** Where BojuBot keeps the transcript of a chat with an agent other than Claude Code. */
  ownTranscript(chatId: string): string | undefined {
    const folder = asText(call(member(this.#view, "plugin"), "getSessionsDir"));
    return folder && join(folder, `${chatId}.transcript.jsonl`);
  }

  #has(method: string): boolean {
    return isMethod(member(this.#coordinator, method));
  }

  #readInput() {
    const history = member(this.#view, "inputHistory");
    const inputs: unknown[] = Array.isArray(history) ? history : [];
    return { count: inputs.length, text: asText(inputs.at(-1)) };
  }
}
