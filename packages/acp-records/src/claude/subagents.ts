import * as z from "zod/mini";
import { isBlank } from "../blocks.ts";
import type { AgentEvent, Subagent, ToolResultEvent } from "../events.ts";
import type { TaskNotice } from "./background.ts";
import { textsOf, type MessageLine } from "./lines.ts";
import type { Outcome } from "./outcome.ts";
import { Speaker } from "./speaker.ts";
import { isLaunch, isSubagentCall } from "./tool-calls.ts";

const taskInput = z.catch(
  z.object({ description: z.catch(z.string(), ""), prompt: z.catch(z.string(), "") }),
  { description: "", prompt: "" },
);

/** The subagent that an event asks for, if it is a call of Claude Code's `Agent` tool. */
export function subagentOf(event: AgentEvent): Subagent | undefined {
  if (event.type !== "tool_call" || !isSubagentCall(event)) return undefined;
  return { id: event.id, name: taskInput.parse(event.input).description.trim() || "Subagent" };
}

interface Child {
  subagent: Subagent;
  prompt: string;
  /** Missing if the main agent started it. */
  parent: Child | undefined;
  speaker: Speaker;
  /** A call that is refused starts nothing, so a subagent is reported only at its first event. */
  state: "asked" | "running" | "ended";
  /** Whether its parent has had its report. It can be woken again after that. */
  hasReported: boolean;
  /** Its latest event, if that was a message: then the stream has not left out its report. */
  hasLastWord: boolean;
  notice?: TaskNotice;
  /** The ids of its lines so far, while it runs inside its parent's transcript. */
  lineIds?: Set<string | undefined>;
}

/** Routes each line of a stream to the agent that wrote it. Lines name a subagent by its call's id. */
export class Subagents {
  readonly #main: Speaker;
  readonly #children = new Map<string, Child>();

  constructor(main: Speaker) {
    this.#main = main;
  }

  read(line: MessageLine): AgentEvent[] {
    const child = this.#children.get(line.parent_tool_use_id ?? "") ?? this.#ownerOfSidechain(line);
    if (!child) {
      const isOwn = line.isSidechain !== true && line.parent_tool_use_id === undefined;
      return this.#from(undefined, isOwn ? this.#main.read(line) : this.#main.readTools(line));
    }
    // Its prompt is taken from the call, since only some streams repeat it.
    const events = child.speaker.read(line).filter(({ type }) => type !== "user_message");
    const last = events.findLast(({ type }) => type !== "notice");
    if (last) child.hasLastWord = last.type === "agent_message";
    return [...this.start(child.subagent.id), ...this.#from(child, events)];
  }

  start(id: string): AgentEvent[] {
    const child = this.#children.get(id);
    if (!child || child.state === "running") return [];
    const events: AgentEvent[] = [{ type: "turn_start" }];
    if (child.state === "asked") events.push({ type: "user_message", id, text: child.prompt });
    child.state = "running";
    return events.map((event) => wrap(child, event));
  }

  notify(notice: TaskNotice): AgentEvent[] {
    const child = this.#children.get(notice.id);
    if (!child) {
      // A command's notice does not say whose command it was.
      return [undefined, ...this.#children.values()].flatMap((owner) =>
        this.#from(owner, (owner?.speaker ?? this.#main).tools.notify(notice)),
      );
    }
    child.notice = notice;
    const results = (child.parent?.speaker ?? this.#main).tools.notify(notice);
    const ending = child.hasReported ? this.#report(child, notice.report ?? "", false) : [];
    return [...ending, ...this.#from(child.parent, results)];
  }

  /** Ends those that still run, the innermost first. */
  end(outcome: Outcome): AgentEvent[] {
    return [...this.#children.values()].reverse().flatMap((child) => this.#end(child, outcome));
  }

  /**
   * Older versions store a subagent's lines among its parent's, and name no call. They form a chain
   * of their own, which begins with the call's prompt.
   */
  #ownerOfSidechain(line: MessageLine): Child | undefined {
    const { isSidechain, parentUuid, uuid } = line;
    if (isSidechain !== true || parentUuid === undefined) return undefined;
    const children = [...this.#children.values()].filter((child) => !child.hasReported);
    let owner: Child | undefined;
    if (parentUuid === null) {
      const prompt = line.type === "user" ? textsOf(line.message.content).join("\n") : undefined;
      owner = children.find((child) => child.state === "asked" && child.prompt === prompt);
    } else {
      const running = children.filter(({ lineIds }) => lineIds);
      // The chain may pass through a line of a kind that is not read.
      const only = running.length === 1 ? running[0] : undefined;
      owner = running.find(({ lineIds }) => lineIds?.has(parentUuid)) ?? only;
    }
    if (owner) (owner.lineIds ??= new Set()).add(uuid);
    return owner;
  }

  /** Addresses an agent's events, and follows the subagents that they ask for or hear from. */
  #from(owner: Child | undefined, events: AgentEvent[]): AgentEvent[] {
    return events.flatMap((event) => {
      if (event.type === "tool_result") return [...this.#answer(event), wrap(owner, event)];
      const subagent = subagentOf(event);
      if (subagent && "input" in event && !this.#children.has(subagent.id)) {
        this.#children.set(subagent.id, {
          subagent,
          prompt: taskInput.parse(event.input).prompt,
          parent: owner,
          speaker: new Speaker(),
          state: "asked",
          hasReported: false,
          hasLastWord: false,
        });
      }
      return [wrap(owner, event)];
    });
  }

  #answer(result: ToolResultEvent): AgentEvent[] {
    const child = this.#children.get(result.id);
    if (!child || isLaunch(result)) return [];
    child.hasReported = true;
    return this.#report(child, result.output, result.failed ?? false);
  }

  #report(child: Child, text: string, failed: boolean): AgentEvent[] {
    if (child.state !== "running") return [];
    const { status, reportId = `${child.subagent.id}:report` } = child.notice ?? {};
    const wasStopped = status === "stopped" || status === "killed";
    if (wasStopped || (failed && text.startsWith("[Request interrupted"))) {
      return this.#end(child, { stopReason: "cancelled" });
    }
    if (failed || status === "failed")
      return this.#end(child, { stopReason: "error", error: text });
    const report = wrap(child, { type: "agent_message", id: reportId, text });
    const said = child.hasLastWord || isBlank(text) ? [] : [report];
    return [...said, ...this.#end(child, { stopReason: "end_turn" })];
  }

  #end(child: Child, outcome: Outcome): AgentEvent[] {
    if (child.state !== "running") return [];
    child.state = "ended";
    delete child.lineIds;
    const unfinished = this.#from(child, child.speaker.end());
    return [...unfinished, wrap(child, { type: "turn_end", ...outcome })];
  }
}

function wrap(owner: Child | undefined, event: AgentEvent): AgentEvent {
  return owner ? wrap(owner.parent, { type: "subagent", ...owner.subagent, event }) : event;
}
