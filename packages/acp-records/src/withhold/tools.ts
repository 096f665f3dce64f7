import { cleanId } from "../clean/text.ts";
import type { ToolCallEvent, ToolKind, ToolResultEvent } from "../events.ts";
import type { Privacy } from "../privacy.ts";
import { describeTool } from "../translate/tools.ts";
import { isPathField, namedBy } from "./named-paths.ts";
import { ownPaths, type IsPrivate } from "./private-paths.ts";
import { withoutPrivateLines } from "./search-results.ts";

const maxCalls = 4096;
const maxPathsPerCall = 16;
/** Where Claude Code collects what a command in the background prints. */
const taskOutputFile = /[\\/]tasks[\\/][\w-]+\.output$/;

export interface Rules {
  privacy: Privacy;
  isPrivate: IsPrivate;
  note: (kind: string) => void;
}

interface Call {
  kind: ToolKind;
  /** Whether it runs a command, or fetches the output of an earlier one. */
  shell: "runs" | "fetches" | undefined;
  wasPrivate: boolean;
  /** Asked about again at the result, since the settings may have changed by then. */
  paths: string[];
}

/** Withholds private content from one thread's tool calls and their results. */
export class ToolGuard {
  readonly #calls = new Map<string, Call>();
  #ranPrivateCommand = false;

  call(event: ToolCallEvent, rules: Rules): ToolCallEvent {
    const id = cleanId(event.id);
    const kind = event.kind ?? describeTool(event.name, undefined, undefined).kind;
    const { paths: named, hasCommand } = namedBy(event.input, kind);
    const paths = [...(event.paths ?? []), ...named];
    const fetches = kind === "execute" || paths.some((path) => taskOutputFile.test(path));
    const shell = hasCommand ? "runs" : fetches ? "fetches" : undefined;
    const wasPrivate = this.#calls.get(id)?.wasPrivate === true || paths.some(rules.isPrivate);

    this.#ranPrivateCommand ||= wasPrivate && shell === "runs";
    const shortPaths = paths.filter(({ length }) => length <= 512).slice(0, maxPathsPerCall);
    this.#calls.set(id, { kind, shell, wasPrivate, paths: shortPaths });
    const [oldest = id] = this.#calls.keys();
    if (this.#calls.size > maxCalls) this.#calls.delete(oldest);

    if (!wasPrivate) return event;
    const input = pathsOnly(event.input, withheld("private path", rules), rules.isPrivate);
    return { type: "tool_call", id: event.id, name: event.name, kind, input };
  }

  result(event: ToolResultEvent, rules: Rules): ToolResultEvent {
    if (event.synthetic) return event;
    const instead = (reason: string): ToolResultEvent => ({
      type: "tool_result",
      id: event.id,
      output: withheld(reason, rules),
      failed: event.failed ?? false,
    });
    const call = this.#calls.get(cleanId(event.id));
    if (!call) return instead("result of an unknown call");
    const reason = this.#reasonToWithhold(call, event, rules);
    if (reason) return instead(reason);

    if (!call.shell && call.kind !== "search" && call.kind !== "other") return event;
    const marker = () => withheld("lines from a private path", rules);
    const output = withoutPrivateLines(event.output, rules.isPrivate, marker);
    return output === undefined ? instead("private path") : { ...event, output };
  }

  #reasonToWithhold(call: Call, { changes = [] }: ToolResultEvent, { privacy, isPrivate }: Rules) {
    const { toolOutput = true, shellOutput = ownPaths(privacy).length === 0 } = privacy;
    const paths = [...call.paths, ...changes.map(({ path }) => path)];
    if (call.wasPrivate || paths.some(isPrivate)) return "private path";
    if (call.shell === "fetches" && this.#ranPrivateCommand) return "private path";
    if (!toolOutput) return "tool output";
    return call.shell && !shellOutput ? "shell output" : undefined;
  }
}

function withheld(reason: string, { note }: Rules): string {
  note(reason);
  return `[withheld: ${reason}]`;
}

/** Readers see which file was used, and nothing that was looked for in it or written to it. */
function pathsOnly(input: unknown, marker: string, isPrivate: IsPrivate): unknown {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return marker;
  const fields = Object.entries(input).map(([name, value]: [string, unknown]) => {
    const isPath = isPathField(name) && typeof value === "string" && !value.includes("\n");
    return [name, isPath && isPrivate(value) ? value : marker];
  });
  return Object.fromEntries(fields);
}
