import { plainOutput } from "../claude/output.ts";
import type { ToolCallEvent, ToolKind, ToolResultEvent } from "../events.ts";
import { commandFields, textsIn } from "../translate/tools.ts";
import { imagesIn, textOf } from "./content.ts";
import { changesIn, operationsIn, pathsIn } from "./diffs.ts";
import type { Terminals } from "./terminals.ts";
import type { AcpToolCall, AcpToolContent } from "./updates.ts";

type ToolEvent = ToolCallEvent | ToolResultEvent;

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
  /** Set once its turn has ended without it: whether it went on running, or was given up. */
  afterTurn: "running" | "abandoned" | undefined;
  readonly #id: string;
  readonly #terminals: Terminals;
  readonly #diffsAreWhole: boolean;
  #fields: Partial<AcpToolCall> = {};
  /** Every path that it has ever named: a later update may replace the list. */
  readonly #paths = new Set<string>();
  readonly #terminalIds = new Set<string>();
  #reported: { call: string; input: string; status: unknown; result: string } | undefined;

  constructor(id: string, terminals: Terminals, diffsAreWhole: boolean) {
    this.#id = id;
    this.#terminals = terminals;
    this.#diffsAreWhole = diffsAreWhole;
  }

  get isFinished(): boolean {
    return ["completed", "failed", "cancelled"].includes(this.#fields.status ?? "");
  }

  get hasSucceeded(): boolean {
    return this.#fields.status === "completed";
  }

  get content(): AcpToolContent[] {
    return this.#fields.content ?? [];
  }

  get terminalIds(): string[] {
    return [...this.#terminalIds];
  }

  update(update: Partial<AcpToolCall>): void {
    const given = Object.entries(update).filter(([, value]) => (value ?? null) !== null);
    this.#fields = { ...this.#fields, ...Object.fromEntries(given) };
    const content = update.content ?? [];
    for (const path of diffsIn(content).flatMap(pathsIn)) this.#paths.add(path);
    for (const { path } of update.locations ?? []) this.#paths.add(path);
    for (const each of content) if ("terminalId" in each) this.#terminalIds.add(each.terminalId);

    const printed = update._meta?.terminal_output ?? update._meta?.terminal_output_delta;
    if (!printed) return;
    this.#terminalIds.add(printed.terminal_id);
    this.#terminals.append(printed.terminal_id, Buffer.from(printed.data));
  }

  /** Closes it at the end of its turn. One that was never described is left out. */
  close({ commandsGoOn }: { commandsGoOn: boolean }): ToolEvent[] {
    if (this.isFinished) return this.news();
    if (this.afterTurn) return [];
    const { kind, status } = this.#fields;
    const goesOn = commandsGoOn && kind === "execute" && status === "in_progress";
    this.afterTurn = goesOn ? "running" : "abandoned";
    if (!this.#reported) return [];
    // If it ends after all, the thread gets all of it again.
    this.#reported = undefined;
    const output = goesOn
      ? "Still running when the turn ended."
      : "The turn ended before this tool finished.";
    return [{ type: "tool_result", id: this.#id, output, failed: !goesOn, synthetic: true }];
  }

  /** What has changed since this was last asked. */
  news(): ToolEvent[] {
    const call = this.#call();
    if (!call) return [];
    if (!this.isFinished && (this.afterTurn || !this.#isDescribed(call))) return [];
    const result = this.isFinished ? [this.#result()] : [];
    const before = this.#reported;
    const now = {
      call: JSON.stringify(call),
      input: JSON.stringify([call.input]),
      status: this.#fields.status,
      result: JSON.stringify(result),
    };
    // Input that streams in is repeated whole each time, so the rest waits for the next status.
    if (before && !this.isFinished && before.status === now.status && before.input !== now.input)
      return [];
    this.#reported = now;
    if (before?.call !== now.call) return [call, ...result];
    return before.result === now.result ? [] : result;
  }

  /** A call starts as a placeholder, and what it reads or writes is private until its file is known. */
  #isDescribed({ kind, input }: ToolCallEvent): boolean {
    const hasStarted = this.#fields.status === "in_progress";
    if (kind === "execute")
      return hasStarted || typeof input === "string" || textsIn(input, commandFields).length > 0;
    if (this.#paths.size > 0) return true;
    if (kind === "read" || kind === "edit") return hasStarted && input !== undefined;
    return hasStarted || input !== undefined;
  }

  #call(): ToolCallEvent | undefined {
    const { name, title, rawInput } = this.#fields;
    // The tail of a call whose start was not seen: nothing says whether it is private.
    if (!title && !this.#fields.kind) return undefined;
    const kind = kinds.get(this.#fields.kind) ?? "other";
    // Some agents give no input, and name the command or the file in the title alone.
    const command = kind === "execute" && rawInput === undefined ? title : undefined;
    const input = isEmpty(rawInput) ? command : rawInput;
    return {
      type: "tool_call",
      id: this.#id,
      name: this.#deletesOrMoves() ?? (name || kind),
      kind,
      ...(title && { title }),
      ...(input !== undefined && { input }),
      paths: [...this.#paths],
    };
  }

  /** `delete` or `move`, if the call does nothing else. */
  #deletesOrMoves(): string | undefined {
    const operations = diffsIn(this.content).flatMap(operationsIn);
    const does = operations.length > 0 ? operations : [this.#fields.kind];
    return ["delete", "move"].find((verb) => does.every((each) => each === verb));
  }

  #result(): ToolResultEvent {
    const { rawOutput = "" } = this.#fields;
    const blocks = this.content.flatMap((each) => (each.type === "content" ? [each.content] : []));
    const printed = this.terminalIds.map((id) => this.#terminals.outputOf(id));
    const shown = [...new Set([...blocks.map(textOf).map(unfenced), ...printed])].filter(Boolean);
    const images = imagesIn(blocks);
    const raw = () => (typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput));
    const output = shown.length > 0 || images.images ? shown : [raw()];
    const text = output.map(plainOutput).join("\n");
    const result = { type: "tool_result", id: this.#id, output: text, ...images } as const;
    if (!this.hasSucceeded) return { ...result, failed: true };
    const changes = diffsIn(this.content).flatMap((diff) => changesIn(diff, this.#diffsAreWhole));
    return changes.length > 0 ? { ...result, changes } : result;
  }
}
