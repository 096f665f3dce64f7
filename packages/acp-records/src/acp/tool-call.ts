import { plainOutput } from "../claude/output.ts";
import type { ToolCallEvent, ToolKind, ToolResultEvent } from "../events.ts";
import { imagesIn, textOf } from "./content.ts";
import { changesIn, pathsIn } from "./diffs.ts";
import type { AcpToolCall, AcpToolContent } from "./updates.ts";

const kinds = new Map<unknown, ToolKind>([
  ...(["read", "edit", "search", "execute", "fetch", "think"] as const).map((k) => [k, k] as const),
  ["delete", "edit"],
  ["move", "edit"],
]);

const isEmpty = (input: unknown) => input === undefined || JSON.stringify(input) === "{}";
const diffsIn = (content: AcpToolContent[]) => content.filter((each) => each.type === "diff");

/** Agents put output in a code block for their client. Delta draws it as output already. */
const unfenced = (text: string) => /^(`{3,})\w*\n([^]*)\n\1\s*$/.exec(text)?.[2] ?? text;

/** One tool call, as its updates have described it so far. */
export class ToolCall {
  readonly #id: string;
  #fields: Partial<AcpToolCall> = {};
  /** Every path that it has ever named: a later update may replace the list. */
  readonly #paths = new Set<string>();
  /** An agent that gives no name may announce a call with the tool's name as its title. */
  #firstTitle: string | undefined;
  #lastCall = "";
  #lastResult = "";

  constructor(id: string) {
    this.#id = id;
  }

  get isFinished(): boolean {
    return ["completed", "failed", "cancelled"].includes(this.#fields.status ?? "");
  }

  get content(): AcpToolContent[] {
    return this.#fields.content ?? [];
  }

  update(update: Partial<AcpToolCall>): void {
    this.#firstTitle ??= isEmpty(update.rawInput) && update.rawInput ? (update.title ?? "") : "";
    const given = Object.entries(update).filter(([, value]) => (value ?? null) !== null);
    this.#fields = { ...this.#fields, ...Object.fromEntries(given) };
    for (const { path } of update.locations ?? []) this.#paths.add(path);
    for (const path of diffsIn(update.content ?? []).flatMap(pathsIn)) this.#paths.add(path);
  }

  /** The last word on a call whose turn is over. One that was never described is left out. */
  close(outputOf: (terminalId: string) => string): (ToolCallEvent | ToolResultEvent)[] {
    if (this.isFinished) return this.news(outputOf);
    if (this.#lastCall === "") return [];
    const output = "The turn ended before this tool finished.";
    return [{ type: "tool_result", id: this.#id, output, failed: true, synthetic: true }];
  }

  /** What has changed since this was last asked. */
  news(outputOf: (terminalId: string) => string): (ToolCallEvent | ToolResultEvent)[] {
    const call = this.#call();
    if (!call || !(this.isFinished || this.#isDescribed(call))) return [];
    const result = this.isFinished ? [this.#result(outputOf)] : [];
    const isNewCall = this.#lastCall !== JSON.stringify(call);
    const isNewResult = this.#lastResult !== JSON.stringify(result);
    this.#lastCall = JSON.stringify(call);
    this.#lastResult = JSON.stringify(result);
    return isNewCall ? [call, ...result] : isNewResult ? result : [];
  }

  /** A call starts as a placeholder, and what it reads or writes is private until its file is known. */
  #isDescribed({ kind, input }: ToolCallEvent): boolean {
    if (this.#paths.size > 0) return true;
    if (kind === "read" || kind === "edit") return false;
    return input !== undefined || this.#fields.status === "in_progress";
  }

  #call(): ToolCallEvent | undefined {
    const { name, title, rawInput } = this.#fields;
    // The tail of a call whose start was not seen: nothing says whether it is private.
    if (!name && !title && !this.#fields.kind) return undefined;
    const kind = kinds.get(this.#fields.kind) ?? "other";
    // Some agents give no input, and name the command or the file in the title alone.
    const command = kind === "execute" && rawInput === undefined ? title : undefined;
    const input = isEmpty(rawInput) ? command : rawInput;
    return {
      type: "tool_call",
      id: this.#id,
      name: name || /^[a-z_]+$/.exec(this.#firstTitle ?? "")?.[0] || kind,
      kind,
      ...(title && { title }),
      ...(input !== undefined && { input }),
      paths: [...this.#paths],
    };
  }

  #result(outputOf: (terminalId: string) => string): ToolResultEvent {
    const { status, rawOutput = "" } = this.#fields;
    const blocks = this.content.flatMap((each) => (each.type === "content" ? [each.content] : []));
    const terminals = this.content.flatMap((each) => ("terminalId" in each ? each.terminalId : []));
    const shown = [...blocks.map(textOf).map(unfenced), ...terminals.map(outputOf)].filter(Boolean);
    const images = imagesIn(blocks);
    const raw = () => (typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput));
    const output = shown.length > 0 || images.images ? shown : [raw()];
    const text = output.map(plainOutput).join("\n");
    const result = { type: "tool_result", id: this.#id, output: text, ...images } as const;
    if (status !== "completed") return { ...result, failed: true };
    const changes = diffsIn(this.content).flatMap(changesIn);
    return changes.length > 0 ? { ...result, changes } : result;
  }
}
