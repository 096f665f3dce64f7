import { basename, join } from "node:path";
import { attachPanel } from "@delta-bridge/bojubot-adapter";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import {
  claudeLaunch,
  createBojuBot,
  createVault,
  startModel,
  temporaryDirectory,
  type BojuBotOptions,
  type ModelScript,
  type PanelOptions,
} from "@delta-bridge/fixtures";
import { joinThread, openSession } from "@delta-bridge/session";
import type { JoinOptions, SessionOptions, ShareOptions } from "@delta-bridge/session";

export type DeskOptions = Partial<Pick<BojuBotOptions, "generation" | "settings" | "claude">> &
  Pick<SessionOptions, "privacy" | "confirmTrust"> & {
    /** Whether the vault is a Git checkout. */
    git?: boolean;
  };

/**
 * Sets up an emulated Delta and a scripted model in a temporary folder. `desk` adds a user's
 * computer.
 */
export async function createStage(script: ModelScript) {
  const cleanup = new AsyncDisposableStack();
  const { path: directory } = cleanup.use(temporaryDirectory());
  const model = cleanup.use(await startModel(script));
  const emulator = createEmulator({ directory: join(directory, "delta") });
  const deltaOf = (user: string) => createDeltaCli(emulator.computer(user));

  /** One person's computer: a vault, the BojuBot double on the real Claude Code, and our packages. */
  async function desk(user: string, options: DeskOptions = {}) {
    const { generation = "release", settings, git, privacy, confirmTrust } = options;
    const home = join(directory, user);
    const stateDirectory = join(home, "state");
    const vault = await createVault(join(home, "vault"), { git, privateFiles: "untracked" });
    const claude = options.claude ?? claudeLaunch({ home, model });
    const bojubot = cleanup.use(createBojuBot({ generation, settings, vault, home, claude }));

    /** Opens BojuBot's panel and attaches to it, as the plugin does. */
    async function openPanel(which?: PanelOptions, { scope = vault } = {}) {
      const view = bojubot.openPanel(which);
      await view.opened;
      const panel = attachPanel(view, { vault, claudeHome: home });
      if (!panel) throw new Error("The BojuBot double has no coordinator");
      const device = {
        source: "bojubot",
        scope,
        delta: deltaOf(user),
        stateDirectory,
        privacy,
        confirmTrust,
      };
      const session = await openSession({ agent: panel.chat, ...device });
      const close = async () => {
        await session.close();
        panel.detach();
        view.close();
      };
      cleanup.defer(close);
      const joinWith = async (link: string, how: Pick<JoinOptions, "into"> = {}) => {
        const joined = await joinThread(link, { agent: panel.chat, ...device, ...how });
        cleanup.defer(async () => {
          await joined.session.close();
        });
        return joined;
      };
      /** Shares the chat with a folder: by default, the whole vault. */
      const share = (how: ShareOptions) => session.share({ files: vault, ...how });
      /** Replaces the chat with one that works in a folder, as "Work on this folder with…" does. */
      async function startIn(folder: string) {
        const agent = await panel?.chat.startAfresh?.({
          directory: folder,
          title: basename(folder),
        });
        if (!agent) throw new Error("The BojuBot double cannot start a fresh chat");
        await session.close();
        const fresh = await openSession({ agent, ...device });
        cleanup.defer(async () => {
          await fresh.close();
        });
        return fresh;
      }
      return { view, panel, session, close, share, startIn, join: joinWith };
    }

    return { vault, home, stateDirectory, bojubot, openPanel, ...(await openPanel()) };
  }

  return {
    directory,
    emulator,
    model,
    deltaOf,
    desk,
    defer: cleanup.defer.bind(cleanup),
    [Symbol.asyncDispose]: () => cleanup.disposeAsync(),
  };
}

export type Stage = Awaited<ReturnType<typeof createStage>>;
