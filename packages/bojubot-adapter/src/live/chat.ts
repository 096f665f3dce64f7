import type {
  Agent,
  AgentEvent,
  FileRules,
  FreshStart,
  HistoryEntry,
  HistoryOptions,
} from "@delta-bridge/acp-records";
import { liveFileRules } from "../files/rules.ts";
import type { Coordinator, Usage } from "../host/api.ts";
import {
  EVERY_PATH,
  livePrivatePaths,
  PRIVATE_PROPERTIES,
  type Places,
} from "../host/private-paths.ts";
import type { Probe } from "../host/probe.ts";
import type { Past } from "../stored/past.ts";
import { titleWithSkillName } from "../text/skills.ts";
import type { Archive } from "./archive.ts";
import { TurnBroadcast } from "./turn-broadcast.ts";
import { guarded, type OnError } from "./listeners.ts";
import { UsageMeter } from "./usage.ts";

/** One BojuBot chat. It stays that chat when the panel shows another. */
export interface Chat extends Agent {
  readonly directory: string;
  /** Absolute paths and globs, as BojuBot's settings are now. If those are unknown, every path. */
  readonly privatePaths: readonly string[];
  readonly fileRules: FileRules;
  /** True while a turn that was sent in this chat runs. */
  readonly busy: boolean;
  /** The tokens that BojuBot has reported for this chat since the panel was attached. */
  readonly usage: Usage;
  /** Reports each change of `usage`, until the returned function is called. */
  onUsage(listener: (usage: Usage) => void): () => void;
  subscribe(listener: (event: AgentEvent) => void): () => void;
  /** Reading it throws `TranscriptError` if the chat's transcript cannot be read. */
  history(options?: HistoryOptions): AsyncIterable<HistoryEntry>;
  /**
   * Puts someone else's text, escaped, among the attachments of the next prompt, where the user can
   * see and remove it. It sends nothing. False if the panel shows another chat.
   */
  attach?(text: string, label: string): boolean;
  /** Resolves to the panel's new chat, or rejects with `FreshStartError`. */
  startAfresh?(options: FreshStart): Promise<Chat>;
}

export interface Host extends Places {
  coordinator: Coordinator;
  probe: Probe;
  archive: Archive;
  onError: OnError;
  onNotice: (message: string) => void;
  isSharedFolder: (directory: string) => boolean;
}

export class LiveChat implements Chat {
  readonly name = "BojuBot";
  readonly hasUniqueIds = true;
  readonly privateProperties = PRIVATE_PROPERTIES;
  readonly fileRules: FileRules;
  readonly events: TurnBroadcast;
  readonly meter: UsageMeter;
  chatId: string | undefined;
  title: string | undefined;
  directory: string;
  /** While a turn runs: the history that `subscribe` does not cover. */
  pastOfTurn: Past | undefined;
  /** Such a chat goes without personal context, even on versions that would add it. */
  startedAfresh = false;
  /** Whether personal context was left out of the latest prompt, or will be left out of the first. */
  isImpersonal = false;
  /** Whether the Full access that it has now came from a button in this very chat. */
  wasGrantedFullAccess = false;

  readonly #host: Host;
  #ownConversationId: string | undefined;
  #usesClaude = true;
  #hasReportedSettings = false;
  #hostTitle: string | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.events = new TurnBroadcast(host.onError);
    this.meter = new UsageMeter(host.onError);
    this.chatId = host.coordinator.sessionFileId || undefined;
    this.directory = host.vault;
    this.fileRules = liveFileRules(host, {
      directory: () => this.directory,
      settings: () => host.probe.settings(),
    });
  }

  /**
   * What BojuBot would resume. After a switch in mid-turn, released versions put the old chat's
   * conversation here. That must show, so that sharing pauses, but it is not this chat's history.
   */
  get conversationId(): string | undefined {
    return (this.isOpen && this.#host.coordinator.sessionId) || this.#ownConversationId;
  }

  get privatePaths(): readonly string[] {
    const { probe, onError } = this.#host;
    try {
      return livePrivatePaths(this.#host, probe);
    } catch (error) {
      if (!this.#hasReportedSettings) guarded(onError, () => undefined)(error);
      this.#hasReportedSettings = true;
      return EVERY_PATH;
    }
  }

  get isOpen(): boolean {
    return (this.#host.coordinator.sessionFileId || undefined) === this.chatId;
  }

  get busy(): boolean {
    return this.pastOfTurn !== undefined;
  }

  subscribe(listener: (event: AgentEvent) => void): () => void {
    return this.events.subscribe(listener);
  }

  get usage(): Usage {
    return this.meter.total;
  }

  onUsage(listener: (usage: Usage) => void): () => void {
    return this.meter.changes.add(listener);
  }

  history(options: HistoryOptions = {}): AsyncIterable<HistoryEntry> {
    return (this.pastOfTurn ?? this.pastNow())(options);
  }

  pastNow(): Past {
    return this.#host.archive.pastOf({
      chatId: this.chatId,
      conversationId: this.#ownConversationId,
      usesClaude: this.#usesClaude,
    });
  }

  /** Takes what the coordinator says now. Call it only while this chat is open. */
  refresh(): void {
    const { coordinator, probe, vault } = this.#host;
    this.#ownConversationId = coordinator.sessionId || undefined;
    this.#usesClaude = probe.usesClaude();
    this.directory = coordinator.sessionCwd || vault;
    this.rename(coordinator.sessionTitle);
  }

  rename(hostTitle: string | undefined): void {
    if (!hostTitle || hostTitle === this.#hostTitle) return;
    this.#hostTitle = hostTitle;
    const title = titleWithSkillName(hostTitle, this.#host.archive.skills());
    this.title = title;
    this.events.emit({ type: "title", title });
  }

  hasHad(conversationId: string): boolean {
    return conversationId === this.#ownConversationId;
  }

  /** Takes the id that one of this chat's own turns has reported. */
  identify(conversationId: string | undefined): void {
    if (!conversationId || conversationId === this.#ownConversationId) return;
    this.#ownConversationId = conversationId;
    // BojuBot names a chat that was never saved after its conversation.
    this.chatId ??= conversationId;
    this.events.emit({ type: "identity", chatId: this.chatId, conversationId });
  }
}
