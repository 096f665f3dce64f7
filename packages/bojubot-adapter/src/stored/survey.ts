import { claudeLineRole } from "@delta-bridge/acp-records";
import { createHash } from "node:crypto";
import * as z from "zod/mini";
import { readLines, type Snapshot } from "./files.ts";

const text = z.catch(z.optional(z.string()), undefined);
const linkSchema = z.object({
  uuid: text,
  parentUuid: z.catch(z.nullish(z.string()), undefined),
  logicalParentUuid: text,
  sessionId: text,
  isSidechain: z.catch(z.boolean(), false),
});
const enqueued = z.object({ operation: z.literal("enqueue") });

/** Why a line is not part of the conversation. */
export type Omission = "repeat" | "rewound";

export interface Findings {
  hasRewound: boolean;
  /** Takes the position of a line among those that were read. */
  omissionOf: (position: number) => Omission | undefined;
}

export interface SurveyedSnapshot extends Snapshot {
  /** What a survey of these same bytes has found, which saves reading them again. */
  findings?: Findings | undefined;
}

/** A person's prompt, with all that follows from it up to their next one. */
interface Turn {
  position: number;
  previous: Turn | undefined;
  /** The line that it continues from, if the transcript says. */
  place: string | undefined;
  /** The position of the last turn that follows from it. */
  reach: number;
  isRewound: boolean;
}

interface Node {
  turn: Turn | undefined;
  /** The nearest line, itself or above, that is more than bookkeeping. */
  place: string | undefined;
}

/**
 * Finds the lines of a transcript that are repeats, or that the user took back. Lines form a tree,
 * but parallel calls fork it too. A branch was rewound only if it begins with a person's prompt, and
 * a later prompt continues from the same place. This keeps each line's id, and none of its content.
 */
export class Survey {
  readonly #nodes = new Map<string, Node>();
  readonly #turns: Turn[] = [];
  readonly #lines: (Turn | "repeat" | undefined)[] = [];
  readonly #lastPromptAt = new Map<string | undefined, number>();
  #latest: Turn | undefined;

  /** Takes every line of the file, in order. */
  read(line: unknown): void {
    const link = linkSchema.safeParse(line).data;
    const id = link?.uuid ?? queueId(line);
    if (link && id !== undefined && this.#nodes.has(id)) {
      this.#lines.push("repeat");
      return;
    }
    if (link && id !== undefined) this.#nodes.set(id, this.#nodeOf(line, id, link));
    this.#lines.push(this.#latest);
  }

  finish(): Findings {
    for (const { previous, reach } of this.#turns.toReversed()) {
      if (previous) previous.reach = Math.max(previous.reach, reach);
    }
    for (const turn of this.#turns) {
      // A branch that the user came back to, as from a second window, is in use again.
      const isReplaced =
        turn.place !== undefined && (this.#lastPromptAt.get(turn.place) ?? 0) > turn.reach;
      turn.isRewound = isReplaced || turn.previous?.isRewound === true;
    }
    this.#nodes.clear();
    const lines = this.#lines;
    return {
      hasRewound: this.#turns.some(({ isRewound }) => isRewound),
      omissionOf(position) {
        const line = lines[position];
        if (line === "repeat") return line;
        return line?.isRewound ? "rewound" : undefined;
      },
    };
  }

  #nodeOf(line: unknown, id: string, link: z.infer<typeof linkSchema>): Node {
    const parent = this.#parentOf(link);
    const role = claudeLineRole(line);
    let { turn } = parent;
    if (role === "prompt" || role === "interjection") {
      const position = this.#turns.length;
      turn = { position, previous: turn, place: parent.place, reach: position, isRewound: false };
      this.#turns.push(turn);
      if (role === "prompt") this.#lastPromptAt.set(parent.place, position);
    }
    this.#latest = turn;
    return role === "aside" || role === "output" ? parent : { turn, place: id };
  }

  #parentOf(link: z.infer<typeof linkSchema>): Node {
    // A compaction begins a new tree, and says where it belongs.
    const id = link.logicalParentUuid ?? link.parentUuid;
    if (id === null && !link.isSidechain) {
      return { turn: undefined, place: `start of ${link.sessionId ?? "the chat"}` };
    }
    // A line whose parent is not on record is kept or omitted with the line before it.
    return this.#nodes.get(id ?? "") ?? { turn: this.#latest, place: id ?? undefined };
  }
}

/** A line that queues a prompt has no id, so a hash of its content identifies a repeat. */
function queueId(line: unknown): string | undefined {
  if (!enqueued.safeParse(line).success) return undefined;
  return createHash("sha1").update(JSON.stringify(line)).digest("base64");
}

/** Reads the whole file, because only a later line shows that an earlier one was rewound. */
export async function survey(file: Snapshot, signal?: AbortSignal): Promise<Findings> {
  const lines = new Survey();
  for await (const line of readLines(file, signal)) lines.read(line);
  return lines.finish();
}
