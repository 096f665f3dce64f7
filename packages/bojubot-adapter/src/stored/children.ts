import { subagentOf } from "@delta-bridge/acp-records";
import type { AgentEvent, Subagent, SubagentHistory } from "@delta-bridge/acp-records";
import { asText, member } from "../host/members.ts";
import { hasMessageAfter } from "./claude-lines.ts";
import type { Past } from "./past.ts";
import { digestOf, familyOf, type SubagentFile } from "./subagent-files.ts";

/** Matches a transcript's subagent files to the calls that started them, as those calls are read. */
export class Children {
  /**
   * The files that are read among the main lines: all but those whose call has been read. One
   * that is found by its prompt stays here, hidden, because a saved cursor may point into it.
   */
  readonly strays: Set<SubagentFile>;
  readonly #files: SubagentFile[];
  readonly #pastOf: (file: SubagentFile, callId: string) => Past;
  readonly #claimed = new Map<SubagentFile, SubagentHistory>();
  readonly #taken = new Set<SubagentFile>();
  readonly #flat = new Set<SubagentFile>();

  constructor(files: SubagentFile[], pastOf: (file: SubagentFile, callId: string) => Past) {
    this.strays = new Set(files);
    this.#files = files;
    this.#pastOf = pastOf;
  }

  startedBy(events: AgentEvent[]): SubagentHistory[] {
    return this.take(events).map(({ file, subagent }) => {
      const child = { ...subagent, history: this.#pastOf(file, subagent.id) };
      this.#claimed.set(file, child);
      return child;
    });
  }

  /** Keeps the lines of the subagents that these events start from showing among the main ones. */
  take(events: AgentEvent[]): { file: SubagentFile; subagent: Subagent }[] {
    return events.flatMap((event) => {
      const subagent = subagentOf(event);
      const file = subagent && this.#fileOf(subagent.id, asText(member(event, "input", "prompt")));
      if (!file) return [];
      for (const relative of familyOf(file, this.#files)) {
        this.#taken.add(relative);
        if (relative.callId !== undefined) this.strays.delete(relative);
      }
      return [{ file, subagent }];
    });
  }

  /** Whether a stray's calls show among the main ones. Not if it began in a rewound turn. */
  showsFlat(file: SubagentFile, isRewound: boolean): boolean {
    if (!this.#flat.has(file)) (isRewound ? this.#taken : this.#flat).add(file);
    return !this.#taken.has(file);
  }

  #fileOf(callId: string, prompt: string | undefined): SubagentFile | undefined {
    const free = this.#files.filter((file) => !this.#taken.has(file));
    const digest = prompt === undefined ? undefined : digestOf(prompt);
    return (
      free.find((file) => file.callId === callId) ??
      free.find((file) => file.start && file.start.prompt === digest && !this.#flat.has(file))
    );
  }

  /** Those started so far that went on after this time, themselves or through their own. */
  async activeAfter(time: string, signal?: AbortSignal): Promise<SubagentHistory[]> {
    const active: SubagentHistory[] = [];
    for (const [file, child] of this.#claimed) {
      if (await hasMessageAfter(time, familyOf(file, this.#files), signal)) active.push(child);
    }
    return active;
  }
}
