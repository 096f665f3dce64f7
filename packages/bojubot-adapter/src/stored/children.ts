import { subagentOf, type AgentEvent, type SubagentHistory } from "@delta-bridge/acp-records";
import { hasMessageAfter } from "./claude-lines.ts";
import type { Past } from "./past.ts";
import { familyOf, type SubagentFile } from "./subagent-files.ts";

/** The subagents of one transcript, as its calls come by. */
export class Children {
  /** The files that no call has claimed so far. */
  readonly strays: Set<SubagentFile>;
  readonly #files: SubagentFile[];
  readonly #pastOf: (file: SubagentFile) => Past;
  readonly #claimed = new Map<SubagentFile, SubagentHistory>();

  constructor(files: SubagentFile[], pastOf: (file: SubagentFile) => Past) {
    this.strays = new Set(files);
    this.#files = files;
    this.#pastOf = pastOf;
  }

  startedBy(events: AgentEvent[]): SubagentHistory[] {
    return events.flatMap((event) => {
      const subagent = subagentOf(event);
      const file = subagent && [...this.strays].find(({ callId }) => callId === subagent.id);
      if (!file) return [];
      for (const member of familyOf(file, this.#files)) this.strays.delete(member);
      const child = { ...subagent, history: this.#pastOf(file) };
      this.#claimed.set(file, child);
      return [child];
    });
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
