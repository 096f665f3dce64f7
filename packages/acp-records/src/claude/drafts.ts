import { isBlank } from "../blocks.ts";
import type { AgentTextEvent } from "../events.ts";

type TextType = AgentTextEvent["type"];

interface Draft {
  type: TextType;
  id: string;
  text: string;
  /** Its place in the reply that is streaming. Missing once that reply has been given up. */
  index: number | undefined;
}

/**
 * Text that has begun to stream and has no finished block yet. A thread cannot lose a message, so
 * when a request is retried, the new text takes the id of the abandoned draft and replaces it.
 */
export class Drafts {
  #drafts: Draft[] = [];

  startReply(): void {
    for (const draft of this.#drafts) draft.index = undefined;
  }

  /** `id` is used only if the chunk opens a new draft. */
  add(chunk: { type: TextType; id: string; text: string; index: number }): AgentTextEvent[] {
    let draft = this.#drafts.find(
      ({ type, index }) => type === chunk.type && index === chunk.index,
    );
    if (!draft) {
      const abandoned = this.#take(({ type, index }) => type === chunk.type && index === undefined);
      draft = { ...chunk, id: abandoned?.id ?? chunk.id, text: "" };
      this.#drafts.push(draft);
    }
    draft.text += chunk.text;
    return shown(draft);
  }

  /** Gives a finished block the id of its draft, if it had one. */
  finish(block: AgentTextEvent): AgentTextEvent[] {
    if (isBlank(block.text)) return [];
    const draft = this.#take(({ type, text }) => type === block.type && !isBlank(text));
    return [{ ...block, id: draft?.id ?? block.id }];
  }

  /** Gives up every draft. Each stays partial, since it may end in the middle of a secret. */
  flush(): AgentTextEvent[] {
    return this.#drafts.splice(0).flatMap(shown);
  }

  #take(matches: (draft: Draft) => boolean): Draft | undefined {
    const position = this.#drafts.findIndex(matches);
    return position === -1 ? undefined : this.#drafts.splice(position, 1)[0];
  }
}

function shown({ type, id, text }: AgentTextEvent): AgentTextEvent[] {
  return isBlank(text) ? [] : [{ type, id, text, partial: true }];
}
