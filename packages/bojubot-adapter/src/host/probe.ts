import { around } from "monkey-around";
import { join } from "node:path";
import * as z from "zod";
import type { Coordinator } from "./api.ts";

// Every use of a member that BojuBot does not document. One that is missing costs its own feature.

/** What this BojuBot offers beyond its documented API. */
export interface Capabilities {
  /** Without it, a placeholder stands for each live prompt. */
  typedText: boolean;
  /** Without it, there is no live thinking, and only denied tool calls show as failed. */
  rawStream: boolean;
  /** Without it, a turn that dies without a word reads as stopped. */
  stopSignal: boolean;
  /** Without it, a turn that began before attaching is noticed only at its next event. */
  busyState: boolean;
}

export interface Stdout {
  prependListener(event: "data", listener: (chunk: Uint8Array | string) => void): unknown;
  off(event: "data", listener: (chunk: Uint8Array | string) => void): unknown;
}

/** None of these may throw. */
export interface Hooks {
  /** The prompt holds private context. Only `typed` may be shared. */
  beforeSend: (prompt: string, typed: string | undefined) => void;
  afterSend: () => void;
  onStop: () => void;
}

export const API_ERROR_EVENT = "turn:api-error";
export const apiErrorPayload = z.tuple([z.object({ message: z.string() })], z.unknown());

type Method = (this: unknown, ...args: unknown[]) => unknown;

function member(owner: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    owner,
  );
}

const isMethod = (value: unknown): value is Method => typeof value === "function";
const asText = (value: unknown) => (typeof value === "string" ? value : undefined);

export class Probe {
  readonly capabilities: Capabilities;
  readonly #view: unknown;
  readonly #coordinator: Coordinator;
  #lastInput: { count: number; text: string | undefined };

  constructor(view: unknown, coordinator: Coordinator) {
    this.#view = view;
    this.#coordinator = coordinator;
    this.#lastInput = this.#readInput();
    this.capabilities = {
      typedText: this.#has("send") || Array.isArray(member(view, "inputHistory")),
      rawStream: "_activeProc" in coordinator,
      stopSignal: this.#has("cancel"),
      busyState: this.isBusy() !== undefined,
    };
  }

  /** Returns the function that removes the wrappers. Those of other plugins survive it. */
  observe({ beforeSend, afterSend, onStop }: Hooks): () => void {
    const stopping = (next: Method): Method =>
      function (...args) {
        onStop();
        return next.apply(this, args);
      };
    const sending = (next: Method): Method =>
      function (...args) {
        beforeSend(asText(args[0]) ?? "", asText(args[1]));
        try {
          return next.apply(this, args);
        } finally {
          afterSend();
        }
      };
    const wrappers = Object.entries({ send: sending, cancel: stopping, stop: stopping });
    return around(
      this.#coordinator as unknown as Record<string, Method>,
      Object.fromEntries(wrappers.filter(([name]) => this.#has(name))),
    );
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
    const plugin = member(this.#view, "plugin");
    const getFolder = member(plugin, "getSessionsDir");
    const folder = isMethod(getFolder) ? asText(getFolder.call(plugin)) : undefined;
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
