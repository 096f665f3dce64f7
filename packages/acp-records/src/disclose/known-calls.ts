import { cleanId } from "../clean/text.ts";
import type { ToolCallEvent, ToolResultEvent } from "../events.ts";
import { readCall, type Call } from "./call.ts";
import { examine, type Examined, type ScopeOptions } from "./scope.ts";

const maxCalls = 4096;
const maxMentionsKept = 16;

interface Known {
  call: Call;
  /** Once a call has been found private it stays so, even if its edit removes `private: true`. */
  isPrivate: boolean;
  isBeforeShare: boolean;
}

/** The latest calls of one thread, since a result says nothing of what was called. */
export class KnownCalls {
  readonly #calls = new Map<string, Known>();
  #ranPrivateCommand = false;

  /** Examines a call when it is made, and again at its result: settings and files change. */
  async examine(
    event: ToolCallEvent | ToolResultEvent,
    options: ScopeOptions,
  ): Promise<(Examined & { call: Call }) | undefined> {
    const id = cleanId(event.id);
    const earlier = this.#calls.get(id);
    const result = event.type === "tool_result" ? event : undefined;
    const call = event.type === "tool_call" ? readCall(event) : earlier?.call;
    if (!call) return undefined;

    const saysBefore = event.type === "tool_call" && event.isBeforeShare === true;
    const isBeforeShare = options.isBeforeShare || saysBefore || earlier?.isBeforeShare === true;
    const found = await examine(call, result, { ...options, isBeforeShare });
    // A command in the background prints into the result of a later call.
    const mayFetchPrivate = this.#ranPrivateCommand && call.kind === "execute" && !call.runsCommand;
    const isPrivate = found.isPrivate || mayFetchPrivate || earlier?.isPrivate === true;
    this.#ranPrivateCommand ||= isPrivate && call.runsCommand;

    this.#remember(id, { call: lighter(call, result !== undefined), isPrivate, isBeforeShare });
    return { ...found, call, isPrivate };
  }

  #remember(id: string, known: Known) {
    this.#calls.set(id, known);
    if (this.#calls.size <= maxCalls) return;
    const [oldest = id] = this.#calls.keys();
    this.#calls.delete(oldest);
  }
}

/** Without the long texts that a call needs only until its result. */
const lighter = (call: Call, isFinished: boolean): Call => ({
  ...call,
  mentions: call.mentions.filter(({ length }) => length <= 512).slice(0, maxMentionsKept),
  replacements: isFinished ? [] : call.replacements,
});
