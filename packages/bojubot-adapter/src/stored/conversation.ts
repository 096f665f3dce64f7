import { claudeLineRole, createClaudeReader } from "@delta-bridge/acp-records";
import type { AgentEvent, HistoryEntry, SubagentHistory } from "@delta-bridge/acp-records";
import { damageMarker, shareable } from "../text/shareable.ts";
import type { Skill } from "../text/skills.ts";
import type { Children } from "./children.ts";
import type { Message } from "./claude-lines.ts";
import { closingCursor } from "./cursors.ts";
import { Sidechains } from "./sidechains.ts";

const INTERRUPTED = "(This turn was interrupted.)";

interface Source {
  path: string;
  skills: readonly Skill[];
  children: Children;
  /** Set if this is a subagent's transcript. */
  callId: string | undefined;
}

/** Makes an entry of each line, even of one that is left out: a saved cursor may point at it. */
export class Conversation {
  readonly #callId: string | undefined;
  readonly #children: Children;
  readonly #sidechains: Sidechains;
  readonly #skills: readonly Skill[];
  readonly #reader = createClaudeReader();
  #lastCursor: string | undefined;
  #isRewound = false;
  /** A killed process leaves no mark. Its turn shows only by lacking a final reply. */
  #turn: "asked" | "working" | "answered" | "interrupted" = "answered";

  constructor({ path, skills, children, callId }: Source) {
    this.#callId = callId;
    this.#children = children;
    this.#sidechains = new Sidechains(path);
    this.#skills = skills;
  }

  get isEmpty(): boolean {
    return this.#lastCursor === undefined;
  }

  *read({ kind, line, cursor, omission, stray }: Message): Generator<HistoryEntry> {
    if (!stray && kind === "message" && omission !== "repeat") {
      if (omission === "rewound" && !this.#isRewound) {
        yield* this.closeTurn(true);
        // What is in the queue now leaves it during the rewound turn, unseen.
        this.#reader.read({ type: "queue-operation", operation: "popAll" });
      }
      this.#isRewound = omission === "rewound";
    }
    if (omission === "rewound") this.#children.take(createClaudeReader().read(line));

    if (kind === "damaged") {
      // The reply may be what is missing.
      if (this.#turn !== "interrupted") this.#turn = "answered";
      if (!this.isEmpty) this.#lastCursor = cursor;
      yield { cursor, events: [damageMarker(cursor)] };
    } else if (omission || (stray && !this.#children.showsFlat(stray, this.#isRewound))) {
      yield { cursor, events: [] };
    } else {
      yield* this.#readLine(this.#asOwn(line), cursor);
    }
  }

  *closeTurn(isOver: boolean): Generator<HistoryEntry> {
    if (this.#lastCursor === undefined) return;
    const cursor = closingCursor(this.#lastCursor);
    const events = this.#reader.end();
    if (this.#turn === "interrupted" || (this.#turn !== "answered" && isOver)) {
      events.push({ type: "agent_message", id: cursor, text: INTERRUPTED });
    }
    this.#turn = "answered";
    yield this.#entry(cursor, events, this.#sidechains.endedBy(events));
  }

  /** In a subagent's transcript it is the main agent. Its prompt has its call's id, as it has live. */
  #asOwn(line: Message["line"]): Message["line"] {
    if (this.#callId === undefined) return line;
    const isPrompt = this.isEmpty && line.type === "user";
    return { ...line, isSidechain: false, ...(isPrompt && { uuid: this.#callId }) };
  }

  *#readLine(line: Message["line"], cursor: string): Generator<HistoryEntry> {
    const role = line.type === "user" ? claudeLineRole(line) : undefined;
    if (role === "prompt") yield* this.closeTurn(true);

    const { outcome } = this.#reader;
    const events = this.#reader.read(line);
    const last = events.findLast(({ type }) => type !== "notice");
    if (this.#reader.outcome !== outcome && this.#reader.outcome?.stopReason === "cancelled") {
      this.#turn = "interrupted";
    } else if (role === "prompt") {
      // A shell command can come with its output.
      this.#turn = last?.type === "user_message" ? "asked" : "answered";
    } else if (role === "output") {
      if (this.#turn === "asked") this.#turn = "answered";
    } else if (last && line.isSidechain !== true) {
      this.#turn = last.type === "agent_message" ? "answered" : "working";
    }
    if (events.length > 0) this.#lastCursor = cursor;
    const started = this.#children.startedBy(events);
    yield this.#entry(cursor, events, [...started, ...this.#sidechains.endedBy(events, cursor)]);
  }

  #entry(cursor: string, events: AgentEvent[], subagents: SubagentHistory[]): HistoryEntry {
    const own = events.filter(({ type }) => type !== "subagent");
    const shown = own.flatMap((event) => shareable(event, this.#skills));
    return { cursor, events: shown, ...(subagents.length > 0 && { subagents }) };
  }
}
