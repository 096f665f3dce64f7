import { asToolContent, textBlock } from "./blocks.ts";
import { ceilings, cleanUpdate } from "./clean/cleaner.ts";
import { oneLine } from "./clean/text.ts";
import { disclose, type Disclosed } from "./disclose/disclose.ts";
import { KnownCalls } from "./disclose/known-calls.ts";
import { Lookups, type Disk } from "./disclose/lookups.ts";
import { NEUTRAL_ROOT } from "./disclose/neutral-paths.ts";
import type { AgentEvent, AgentTextEvent, TitleEvent } from "./events.ts";
import { marginChars, Masker } from "./mask/masker.ts";
import { settledPart } from "./mask/unfinished.ts";
import { sendsOf, type Privacy } from "./privacy.ts";
import { toUpdate } from "./translate/to-update.ts";
import type { Update } from "./update.ts";

/** What decides privacy, read anew for each event. */
export interface OutgoingSettings {
  privacy: Privacy;
  /** Where the agent works. */
  directory?: string | undefined;
  /** The shared folder. Only files inside it are in scope. Default: `directory`. */
  folder?: string | undefined;
  /** The host's own private files and folders. */
  hostPaths?: readonly string[] | undefined;
  /** Front matter properties that make a note private when they are true, as `private` does. */
  privateProperties?: readonly string[] | undefined;
}

/** Options of `createOutgoing`. */
export interface OutgoingOptions {
  /** Asked for each event. */
  settings: () => OutgoingSettings;
  /** In a subagent's thread: the external id of the parent, to whom its prompts are credited. */
  sender?: string | undefined;
  /** In a subagent's thread: its name, which stands for its prompt while thoughts are not sent. */
  subagentName?: string | undefined;
  /** Without it no note can be checked, and no file counts as synced. */
  disk?: Disk | undefined;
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

/** Options of `Outgoing.prepare`. */
export interface PrepareOptions {
  /** False for history. */
  live: boolean;
  /**
   * Events in a row that are given the same symbol share what was read from the disk, for as long
   * as the settings stay the same. Default: the disk is read anew for this event.
   */
  diskView?: symbol | undefined;
}

/** Turns one thread's events into the updates that may leave the computer. */
export interface Outgoing {
  /** Takes what may leave, then translates, masks, caps and validates. */
  prepare(event: AgentEvent, options: PrepareOptions): Promise<Prepared>;
}

/** Creates the `Outgoing` of one thread. Give it the events in order. */
export function createOutgoing(options: OutgoingOptions): Outgoing {
  const { settings, sender, realPath, disk } = options;
  const { subagentName = sender === undefined ? undefined : "Subagent" } = options;
  const calls = new KnownCalls();
  let firstPrompt: string | undefined;
  let shared: { diskView: symbol; settingsKey: string; lookups: Lookups } | undefined;

  function lookupsFor(now: OutgoingSettings, diskView: symbol | undefined): Lookups {
    const create = () => new Lookups({ ...now, realPath, disk });
    if (diskView === undefined) {
      shared = undefined;
      return create();
    }
    const settingsKey = JSON.stringify(now);
    if (shared?.diskView !== diskView || shared.settingsKey !== settingsKey)
      shared = { diskView, settingsKey, lookups: create() };
    return shared.lookups;
  }

  /** Text that was cut off may end in half of a secret, which no rule would know. */
  function settled(event: Disclosed, privacy: Privacy, masker: Masker): Disclosed | undefined {
    if (event.type === "user_message") firstPrompt ??= event.text.slice(0, marginChars);
    if (event.type === "title") return settledTitle(event, firstPrompt, privacy, masker);
    const isText = event.type === "agent_message" || event.type === "agent_thought";
    return isText ? settledText(event, privacy, masker) : event;
  }

  function examine(event: AgentEvent, scope: Parameters<KnownCalls["examine"]>[1]) {
    if (event.type === "tool_call" || event.type === "tool_result")
      return calls.examine(event, scope);
    if (event.type !== "notice" || !event.description) return undefined;
    // It may quote a command, and so stays behind where that command would.
    const input = { command: event.description };
    return new KnownCalls().examine({ type: "tool_call", id: "", name: "Bash", input }, scope);
  }

  function translate(event: Disclosed, live: boolean): Update | undefined {
    const update = toUpdate(event, { directory: NEUTRAL_ROOT, live, sender });
    if (update?.sessionUpdate !== "tool_call_update" || !event.shows) return update;
    return { ...update, content: [asToolContent(textBlock(event.shows))] };
  }

  return {
    async prepare(event, { live, diskView }) {
      const now = settings();
      const masker = new Masker(now.privacy.patterns);
      const lookups = lookupsFor(now, diskView);
      const use = await examine(event, { lookups, isBeforeShare: !live });
      const { neutral } = lookups;
      const sends = sendsOf(now.privacy);

      const allowed = disclose(event, { sends, subagentName, use, neutral, masker });
      const shown = allowed && settled(allowed, now.privacy, masker);
      const raw = shown && translate(shown, live);
      const update = raw && cleanUpdate(raw, masker);
      return { update, findings: masker.findings };
    },
  };
}

function settledText(event: AgentTextEvent, privacy: Privacy, masker: Masker) {
  if (!event.partial) return event;
  const seen = event.text.slice(0, ceilings.maxMessageChars + marginChars);
  // Nothing tells whether the start of a match of the user's patterns has arrived.
  const text = privacy.patterns?.length ? "" : settledPart(seen);
  if (text !== seen) masker.note("unfinished text");
  return { ...event, text };
}

/** A host that names a chat after its first prompt may cut that in the middle of a secret. */
function settledTitle(event: TitleEvent, prompt = "", privacy: Privacy, masker: Masker) {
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
