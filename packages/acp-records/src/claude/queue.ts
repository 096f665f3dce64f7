import type { UserMessageEvent } from "../events.ts";
import { textsOf, type Block, type QueuedLine, type QueueLine } from "./lines.ts";
import { interjectionOf, messageOf } from "./prompts.ts";

interface Waiting {
  content: Block[];
  text: string;
  /** `absorbed`: it has left the queue for the running turn. */
  state: "queued" | "absorbed" | "shown";
}

const textOf = (content: Block[]) => textsOf(content).join("\n");

/**
 * What a person types while the agent works. It waits in a queue, and then either begins a turn as
 * any prompt does, or joins the running one. Newer versions store the latter as an attachment. In
 * older ones it shows only by leaving the queue, often without its text.
 */
export class Queue {
  #waiting: Waiting[] = [];

  change({ operation, content, reason }: QueueLine): void {
    const text = textOf(content);
    if (operation === "enqueue") {
      this.#waiting.push({ content, text, state: "queued" });
      return;
    }
    const named = this.#waiting.filter(
      (each) => each.state === "queued" && (text === "" || each.text === text),
    );
    const [first] = named;
    const isAbsorbed = operation === "remove" && (reason ?? "absorbed").startsWith("absorbed");
    if (first && isAbsorbed) first.state = "absorbed";
    // Any other way out is a turn of its own, or back to the input box.
    else this.#forget(operation === "popAll" ? named : named.slice(0, 1));
  }

  deliver(line: QueuedLine, id: string): UserMessageEvent[] {
    const text = textOf(line.attachment.prompt);
    const known = this.#waiting.findLast((each) => each.text === text && each.state !== "queued");
    const entry = known ?? this.#waiting.find((each) => each.text === text);
    if (entry) this.#forget([entry]);
    return entry?.state === "shown" ? [] : interjectionOf(line, id);
  }

  /** Gives what joined the turn and got no attachment. Call it before the next reply or prompt. */
  flush(id: string): UserMessageEvent[] {
    return this.#waiting
      .filter(({ state }) => state === "absorbed")
      .flatMap((entry, index) => {
        entry.state = "shown";
        return messageOf(entry.content, `${id}:queued:${index}`);
      });
  }

  /** A turn begins with this prompt. What was queued before it died with an earlier process. */
  beginTurn(prompt: Block[], id: string): UserMessageEvent[] {
    const text = textOf(prompt);
    const position = this.#waiting.findIndex((each) => each.text === text);
    const passed = this.#waiting.slice(0, position + 1);
    this.#forget(passed.filter((each) => each.state === "queued" || each.text === text));
    const earlier = this.flush(id);
    this.#forget(this.#waiting.filter(({ state }) => state === "shown"));
    return earlier;
  }

  #forget(entries: Waiting[]): void {
    this.#waiting = this.#waiting.filter((entry) => !entries.includes(entry));
  }
}
