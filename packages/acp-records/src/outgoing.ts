import { ceilings, cleanUpdate } from "./clean/cleaner.ts";
import { cleanLine, oneLine } from "./clean/text.ts";
import type { AgentEvent, AgentTextEvent, TitleEvent } from "./events.ts";
import { marginChars, Masker } from "./mask/masker.ts";
import { settledPart } from "./mask/unfinished.ts";
import type { Privacy } from "./privacy.ts";
import { toUpdate } from "./translate/to-update.ts";
import type { Update } from "./update.ts";
import { privatePathMatcher } from "./withhold/private-paths.ts";
import { ToolGuard } from "./withhold/tools.ts";

/** What decides privacy, read anew for each event. */
export interface OutgoingSettings {
  privacy: Privacy;
  /** Where the agent works. */
  directory?: string | undefined;
  /** The host's own private files and folders. */
  hostPaths?: readonly string[] | undefined;
}

/** Options of `createOutgoing`. */
export interface OutgoingOptions {
  /** Asked for each event. */
  settings: () => OutgoingSettings;
  /** In a subagent's thread: the external id of the parent, to whom its prompts are credited. */
  sender?: string | undefined;
  /** Follows symbolic links, as `fs.realpathSync` does. It may throw for a missing file. */
  realPath?: ((absolutePath: string) => string) | undefined;
}

/** What may go out for one event, and what was kept back. */
export interface Prepared {
  /** Missing when nothing may go out. */
  update: Update | undefined;
  /** A short label for each thing that was masked, withheld or cut. It never quotes the thing. */
  findings: string[];
}

/** The way from one thread's events to what may leave the computer. */
export interface Outgoing {
  /** Withholds, translates, masks, caps and validates. `live` is false for history. */
  prepare(event: AgentEvent, options: { live: boolean }): Promise<Prepared>;
}

/** The way from events to records for one thread. Give it the events in order. */
export function createOutgoing({ settings, sender, realPath }: OutgoingOptions): Outgoing {
  const tools = new ToolGuard();
  let firstPrompt: string | undefined;

  function allowed(event: AgentEvent, now: OutgoingSettings, masker: Masker) {
    const { privacy } = now;
    const rules = () => ({
      privacy,
      isPrivate: privatePathMatcher({ ...now, realPath }),
      note: (kind: string) => masker.note(kind),
    });
    switch (event.type) {
      case "user_message":
        firstPrompt ??= event.text.slice(0, marginChars);
        return event;
      case "agent_message":
      case "agent_thought":
        return allowedText(event, privacy, masker);
      case "title":
        return allowedTitle(event, firstPrompt, privacy, masker);
      case "tool_call":
        // A title is made from the name, in a spelling in which no rule would know a secret.
        return { ...tools.call(event, rules()), name: cleanLine(event.name, masker) };
      case "tool_result":
        return tools.result(event, rules());
      default:
        return event;
    }
  }

  return {
    async prepare(event, { live }) {
      const now = settings();
      const masker = new Masker(now.privacy.patterns);
      const shown = allowed(event, now, masker);
      const raw = shown && toUpdate(shown, { directory: now.directory, live, sender });
      const update = raw && (await cleanUpdate(raw, masker));
      return { update, findings: masker.findings };
    },
  };
}

function allowedText(event: AgentTextEvent, privacy: Privacy, masker: Masker) {
  if (event.type === "agent_thought" && privacy.thoughts === false) {
    masker.note("thought");
    return undefined;
  }
  if (!event.partial) return event;
  const seen = event.text.slice(0, ceilings.maxMessageChars + marginChars);
  // Nothing tells whether the start of a match of the user's patterns has arrived.
  const text = privacy.patterns?.length ? "" : settledPart(seen);
  if (text !== seen) masker.note("unfinished text");
  return { ...event, text };
}

/** A host that names a chat after its first prompt may cut that in the middle of a secret. */
function allowedTitle(event: TitleEvent, prompt = "", privacy: Privacy, masker: Masker) {
  const start = /^([^]*)(?:…|\.{3})$/.exec(event.title)?.[1];
  if (start === undefined) return event;
  if (privacy.patterns?.length) {
    if (oneLine(prompt).startsWith(oneLine(start))) return { ...event, title: prompt };
    masker.note("unfinished text");
    return undefined;
  }
  const settled = settledPart(start);
  if (settled === start) return event;
  masker.note("unfinished text");
  return { ...event, title: `${settled}…` };
}
