import type { AgentEvent, UserMessageEvent } from "../events.ts";
import { elementOf } from "./harness-text.ts";
import { textsOf, type UserLine } from "./lines.ts";
import { plainOutput } from "./output.ts";
import { commandOf, promptOf } from "./prompts.ts";

/** The commands that a person types, whose outcome a later line tells. */
export class Commands {
  #shell: { id: string; command: string } | undefined;
  #local: UserMessageEvent | undefined;

  /** Gives the output of a command that was typed after `!` as a call of the shell. */
  read(line: UserLine, id: string): AgentEvent[] {
    const command = commandOf(line);
    if (command?.kind === "local") this.#local = { type: "user_message", id, text: command.typed };
    else if (this.#local && promptOf(line, id).length > 0) this.#local = undefined;
    if (command?.kind === "shell") {
      this.#shell = { id: `${id}:shell`, command: command.typed.slice("! ".length) };
    }

    const shell = this.#shell;
    const output = shell && shellOutputOf(line);
    if (!shell || output === undefined) return [];
    this.#shell = undefined;
    return [
      { type: "tool_call", id: shell.id, name: "Bash", input: { command: shell.command } },
      { type: "tool_result", id: shell.id, output },
    ];
  }

  /** A local command is no part of the conversation, unless the model answers it. */
  beforeReply(): UserMessageEvent[] {
    const answered = this.#local;
    this.#local = undefined;
    return answered ? [answered] : [];
  }
}

function shellOutputOf(line: UserLine): string | undefined {
  const text = textsOf(line.message.content).find((part) => part.startsWith("<bash-")) ?? "";
  const streams = [elementOf(text, "bash-stdout"), elementOf(text, "bash-stderr")];
  if (streams.every((stream) => stream === undefined)) return undefined;
  return streams.flatMap((stream) => (stream ? [plainOutput(stream)] : [])).join("\n");
}
