import { explain, type Session } from "@delta-bridge/session";
import type { Menu, Modal, Plugin } from "obsidian";
import { requireChat } from "../chats/bojubot.ts";
import type { OpenChat } from "../chats/chat.ts";
import type { Panels } from "../chats/panels.ts";
import { threadOf } from "../chats/state.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { showProblem } from "../ui/problem.ts";
import type { Question } from "../ui/words.ts";
import { COMMANDS, offeredFor, RISKY, type CommandId } from "./list.ts";

/**
 * Who runs a command. A `click` is on one of our own buttons or menu items. `keys` is the palette or
 * a hotkey. `unknown` may be BojuBot's agent, another plugin or a link on a web page.
 */
export type Origin = "click" | "keys" | "unknown";

/** One run of a command. */
export interface Call {
  origin: Origin;
  /**
   * Opens a dialog. If another is open, it does so only for a `click`, so that a click meant for
   * one dialog cannot land on another that has just appeared.
   */
  open: (dialog: Modal) => void;
  /** Resolves to whether a person agreed. */
  ask: (question: Question) => Promise<boolean>;
}

/** One run of a command that is about a chat. Its questions name that chat. */
export interface ChatCall extends Call {
  chat: OpenChat;
  session: Session;
}

interface Definition {
  isOffered: (chat: OpenChat | undefined) => boolean;
  run: (call: Call, chat: OpenChat | undefined) => unknown;
}

interface CommandsOptions {
  plugin: Plugin;
  panels: Panels;
  dialogs: Dialogs;
  /** The chats in the thread tabs: the focused tab's, and all of them. */
  inTabs: () => { active: OpenChat | undefined; all: OpenChat[] };
}

/**
 * Tells a person from a program. The palette and hotkeys run a command during a trusted input
 * event, which `window.event` still holds.
 */
function originOfCommand(): Origin {
  const event: unknown = Reflect.get(activeWindow, "event");
  const isInput = event instanceof activeWindow.window.UIEvent && event.isTrusted;
  return isInput ? "keys" : "unknown";
}

/** Runs what the palette, the menus and the buttons offer. Each feature defines its own commands. */
export class Commands {
  readonly #options: CommandsOptions;
  readonly #definitions = new Map<CommandId, Definition>();

  constructor(options: CommandsOptions) {
    this.#options = options;
  }

  /** A command that needs no chat. */
  define(id: CommandId, run: (call: Call) => unknown, isOffered = () => true): void {
    this.#add(id, { run, isOffered });
  }

  /** A command about a chat, which is offered in the states that `offeredFor` names. */
  defineForChat(id: CommandId, run: (call: ChatCall) => unknown): void {
    const { plugin, panels } = this.#options;
    this.#add(id, {
      isOffered: (chat) => offeredFor(chat?.state).includes(id),
      async run(call, target) {
        const chat = target ?? (await requireChat(plugin.app, panels));
        const ask: Call["ask"] = (question) => call.ask({ subject: chat.title, ...question });
        await run({ ...call, ask, chat, session: await chat.session });
      },
    });
  }

  isOffered(id: CommandId, chat = this.#targetOf(id)): boolean {
    return this.#definitions.get(id)?.isOffered(chat) ?? false;
  }

  /** Never rejects: a failure becomes a notice with its cause and cure. */
  async run(id: CommandId, origin: Origin, chat = this.#targetOf(id)): Promise<void> {
    try {
      await this.#definitions.get(id)?.run(this.callFrom(origin), chat);
    } catch (error) {
      showProblem(explain(error));
    }
  }

  /** Adds those of these commands that are offered for the chat. */
  addToMenu(menu: Menu, ids: readonly CommandId[], chat: OpenChat | undefined): void {
    for (const id of ids.filter((each) => this.#definitions.get(each)?.isOffered(chat))) {
      menu.addItem((item) =>
        item
          .setTitle(COMMANDS[id].name)
          .setIcon(COMMANDS[id].icon)
          .setWarning(RISKY.includes(id))
          .onClick(() => this.run(id, "click", chat)),
      );
    }
  }

  /** Makes a `Call`. File menus and links use it to run the same code as a command. */
  callFrom(origin: Origin): Call {
    const { dialogs } = this.#options;
    const mayOpen = () => origin === "click" || !dialogs.isOpen;
    return {
      origin,
      open(dialog) {
        if (!mayOpen()) return;
        if (origin === "unknown") dialogs.interrupt(dialog);
        else dialogs.open(dialog);
      },
      ask: async (question) => mayOpen() && dialogs.ask(question),
    };
  }

  #add(id: CommandId, definition: Definition): void {
    this.#definitions.set(id, definition);
    this.#options.plugin.addCommand({
      id,
      ...COMMANDS[id],
      checkCallback: (isChecking) => {
        const isOffered = this.isOffered(id);
        if (isOffered && !isChecking) void this.run(id, originOfCommand());
        return isOffered;
      },
    });
  }

  /** The first chat that the command applies to: the active tab's, BojuBot's, or another tab's. */
  #targetOf(id: CommandId): OpenChat | undefined {
    const { current } = this.#options.panels;
    const { active, all } = this.#options.inTabs();
    const candidates = [threadOf(active?.state) ? active : current, current, ...all];
    return candidates.find((chat) => chat && offeredFor(chat.state).includes(id)) ?? current;
  }
}
