import { asText, member } from "../host/members.ts";
import type { Host } from "../live/chat.ts";
import type { Chats } from "../live/chats.ts";
import { guarded } from "../live/listeners.ts";
import type { Turns } from "../live/turns.ts";
import { confineAction, describeAction } from "./actions.ts";
import type { ConfinedChats } from "./confined-chats.ts";
import { exclusionArguments, parentFilesOf, type ParentFile } from "./parent-files.ts";

/** How well a chat in some folder is kept from the rest of the vault. */
export interface Confinement {
  /** Whether BojuBot's actions, commands and queries are kept from it. */
  actions: boolean;
  /** The vault's files above that folder that Claude Code would load, of those that exist now. */
  parentFiles: ParentFile[];
}

/**
 * Replaces a refused query. It reads nothing, but BojuBot still answers it, so the agent learns
 * why.
 */
const harmlessQuery = () => ({ query: "help", mode: "inject" });

/** Keeps a confined chat's agent from the rest of the vault. */
export class Guard {
  readonly #host: Host;
  readonly #chats: Chats;
  readonly #turns: Turns;
  readonly #confined: ConfinedChats;
  readonly #warned = new WeakSet();

  constructor(host: Host, chats: Chats, turns: Turns, confined: ConfinedChats) {
    this.#host = host;
    this.#chats = chats;
    this.#turns = turns;
    this.#confined = confined;
  }

  describe(directory: string): Confinement {
    const { probe, vault } = this.#host;
    return {
      actions: probe.canFilterEvents(),
      parentFiles: parentFilesOf(directory, vault, probe.canAddArguments()),
    };
  }

  /** The arguments to pass on to the panel. Undefined drops the event, which is also done in doubt. */
  filter(event: unknown, args: unknown[]): unknown[] | undefined {
    if (event !== "turn:action" && event !== "turn:query" && event !== "turn:done") return args;
    // Without its `turn:done` the panel would stay busy.
    let passed = event === "turn:done" ? args : undefined;
    guarded(() => {
      if (!this.#isTurnConfined()) passed = args;
      else if (event === "turn:done") passed = this.#withoutQueries(args);
      else if (event === "turn:action") passed = this.#confine(args[0]);
      else this.#refuse("a query of your vault");
    }, this.#host.onError)();
    return passed;
  }

  /** Runs what starts the open chat's agent, leaving the vault's instructions out if it is confined. */
  startAgent(start: () => void): void {
    const { probe, vault, onError } = this.#host;
    const chat = this.#chats.follow();
    let extra: string[] = [];
    guarded(() => {
      if (this.#confined.has(chat)) extra = exclusionArguments(chat.directory, vault);
    }, onError)();
    if (extra.length === 0) start();
    else if (probe.startWithArguments(extra, start) === "without" && !this.#warned.has(chat)) {
      this.#warned.add(chat);
      guarded(() => this.#warnOfParents(chat.directory), onError)();
    }
  }

  /** After a switch in mid-turn, a follow-up of either chat can run in the other. */
  #isTurnConfined(): boolean {
    return [this.#turns.chat, this.#chats.current].some((chat) => this.#confined.has(chat));
  }

  #confine(action: unknown): unknown[] | undefined {
    const { chat } = this.#turns;
    const folder = this.#confined.has(chat) ? this.#confined.folderOf(chat) : undefined;
    const confined = confineAction(action, this.#host.vault, folder);
    if (confined !== undefined) return [confined];
    this.#refuse(describeAction(action));
    return undefined;
  }

  #withoutQueries([result, ...rest]: unknown[]): unknown[] {
    const queries = member(result, "pendingQueries");
    if (!Array.isArray(queries) || queries.length === 0) return [result, ...rest];
    const awaitsAnswer = queries.some((query) => asText(member(query, "mode")) === "inject");
    const pendingQueries = awaitsAnswer ? [harmlessQuery()] : [];
    return [{ ...(result as object), pendingQueries }, ...rest];
  }

  #refuse(what: string): void {
    this.#tell(
      `Delta Bridge refused ${what}. In this shared chat, BojuBot acts only on files of the chat's own folder in this vault.`,
    );
  }

  #warnOfParents(directory: string): void {
    const files = parentFilesOf(directory, this.#host.vault, true);
    const paths = files.filter(({ isKeptOut }) => isKeptOut).map(({ path }) => path);
    if (paths.length === 0) return;
    this.#tell(`Delta Bridge cannot keep this chat's agent from loading ${paths.join(", ")}.`);
  }

  #tell(message: string): void {
    if (!this.#host.probe.tell(message)) this.#host.onNotice(message);
  }
}
