import type { Child, Comment, Item, ThreadView } from "@delta-bridge/delta-cli";
import * as render from "@delta-bridge/session/render";
import type { Connected, Problem, SessionState, SharedThread } from "@delta-bridge/session";
import { isStopping, problemOf, threadOf } from "../chats/state.ts";
import { curesFor, offeredFor, type CommandId } from "../commands/list.ts";
import { audienceLabel, stopPendingText } from "../people/text.ts";
import { statusOf, STEPS } from "../status/text.ts";
import type { Line } from "../ui/lines.ts";
import { list, shortName, type Question } from "../ui/words.ts";

export type Heading = ReturnType<typeof headingOf>;

function audienceOf(thread: SharedThread) {
  if (thread.role === "follower")
    return { icon: "eye", audience: thread.isOwn ? "Your thread" : "Following" };
  if (thread.role === "member") return { icon: "users", audience: "Joined" };
  return audienceLabel(thread);
}

/** Whether what is on show is current, and who else can see it. */
export function headingOf(
  state: SessionState,
  thread: SharedThread,
  watch: { isCurrent: boolean; hasProblem: boolean },
) {
  const about = { ...audienceOf(thread), isFollower: thread.role === "follower" && !thread.isOwn };
  const { text, tone } = statusOf(state);
  if (tone !== "live") return { ...about, status: text, tone };
  if (watch.hasProblem) return { ...about, status: "Not up to date", tone: "warning" };
  if (!watch.isCurrent) return { ...about, status: "Connecting…", tone: "quiet" };
  return { ...about, status: "Live", tone };
}

export type Activity = ReturnType<typeof activityOf>;

/** Who else is here, and whose turn runs. Each is empty when there is nothing to say. */
export function activityOf(
  { turn }: Pick<ThreadView, "turn">,
  { people: others, working, thread }: Pick<Connected, "people" | "working" | "thread">,
) {
  const people = [...new Set(others.map(shortName))];
  const wouldTakeOver = working !== null && thread.role !== "follower";
  return {
    people,
    here: people.length > 0 ? `${list(people)} ${people.length > 1 ? "are" : "is"} here` : "",
    turn: turn.state === "running" ? `${shortName(turn.user?.name)} is working` : "",
    warning: wouldTakeOver ? "Sending a prompt takes over." : "",
  };
}

/** The buttons that get a thread going again. `watchProblem` is why it cannot be read. */
export function curesOf(state: SessionState, watchProblem: Problem | null): CommandId[] {
  if (problemOf(state)) return curesFor(state);
  if (watchProblem) return ["retry"];
  return offeredFor(state).filter((id) => id === "resume");
}

/** The page for a chat that has no thread to show. */
export function emptyOf(about: { state: SessionState | undefined; isFollowed: boolean }) {
  const { state, isFollowed } = about;
  const problem = problemOf(state);
  const page = (title: string, text: string, actions: CommandId[] = []) => ({
    ...{ title, text },
    ...{ actions, problem },
  });
  if (state?.kind === "connecting") return page("Connecting…", STEPS[state.step]);
  const thread = threadOf(state);
  if (thread && isStopping(state))
    return page(statusOf(state).text, stopPendingText(thread), curesFor(state));
  if (problem) return page(statusOf(state).text, "", curesFor(state));
  if (isFollowed) return page("Connecting…", "");
  return page(
    state ? "This chat is not shared" : "No chat is open",
    "Share a BojuBot chat, and teammates can watch it, comment and take over. Or join a thread of theirs. Nothing is sent until you choose.",
    ["share", "join"],
  );
}

/** A patch without its headers. Only a patch of several files names them. */
export function diffLines(patch: string): Line[] {
  const files = render.inertText(patch).split(/^(?=diff --git )/m);
  return files.flatMap((file) => {
    const lines = file.split("\n");
    const start = lines.findIndex((line) => line.startsWith("@@"));
    const name = files.length > 1 && start > 0 ? lines.slice(0, 1) : [];
    return [...name, ...lines.slice(start + 1)]
      .filter((text) => text && !text.startsWith("\\"))
      .map((text): Line => {
        if (/^(@@|diff )/.test(text)) return { kind: "gap", text };
        const kind = text[0] === "+" ? "added" : text[0] === "-" ? "removed" : "plain";
        return { kind, text: /^[ +-]/.test(text) ? text.slice(1) : text };
      });
  });
}

const TOOL_ICONS = new Map([
  ["read", "file-text"],
  ["edit", "pencil"],
  ["search", "search"],
  ["execute", "terminal"],
  ["fetch", "globe"],
]);

/** The one line that stands for a thought or a tool call. */
export function asideOf(item: Item) {
  if (item.kind !== "tool_call") {
    const title = item.open ? "Thinking…" : "Thought";
    return { icon: "lightbulb", title, status: "", added: 0, removed: 0 };
  }
  const call = item.content;
  const lines = (call.content ?? []).flatMap((part) =>
    part.type === "diff" ? diffLines(part.patch?.text ?? "") : [],
  );
  return {
    icon: TOOL_ICONS.get(call.kind ?? "") ?? "wrench",
    title: render.inertLine(render.titleOf(call)),
    status: call.status === "completed" ? "" : shortName(render.statusOf(call)),
    added: lines.filter(({ kind }) => kind === "added").length,
    removed: lines.filter(({ kind }) => kind === "removed").length,
  };
}

export function commentEntry({ id, chain, author, target, text }: Comment) {
  const about = id === chain ? "commented" : "replied";
  const entry = { name: shortName(author?.name), about, quote: "", body: render.inertText(text) };
  if (target?.kind === "transcript") {
    return { ...entry, quote: render.inertText(target.quote ?? "") };
  }
  if (target?.kind !== "file") return entry;
  const quote = render.inertText(target.regions.map((region) => region.text).join("\n"));
  return { ...entry, about: `on ${render.inertLine(target.path)}`, quote };
}

export const childName = ({ name }: Child): string => render.inertLine(name ?? "") || "Untitled";

const CHANGES = new Map([
  ["add", "new"],
  ["modify", "edited"],
  ["delete", "deleted"],
]);

export function fileEntry({ path, operation }: { path: string; operation: string }) {
  const [name = "", folder = ""] = render.inertLine(path).split(/[\\/]/).reverse();
  return { name, folder, change: CHANGES.get(operation) ?? "changed" };
}

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** The time of something from today, or else its day. */
export function timeOf(at: number | null): string {
  const date = new Date(at ?? NaN);
  if (Number.isNaN(date.getTime())) return "";
  return (date.toDateString() === new Date().toDateString() ? TIME : DAY).format(date);
}

export const ABOUT_STOPPING_TURN: Question = {
  heading: "Stop the current turn?",
  facts: [{ icon: "square", text: "The turn ends, even if a teammate is running it." }],
  yes: "Stop turn",
  no: "Cancel",
};
