import { join } from "node:path";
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
} from "@delta-bridge/fixtures";
import { openSession } from "@delta-bridge/session";

export type DeskOptions = Partial<Pick<BojuBotOptions, "generation" | "settings">> & {
  /** Whether the vault is a Git checkout. */
  git?: boolean;
};

/** An emulated Delta and a scripted model, in a temporary folder, for people to sit down at. */
export async function createStage(script: ModelScript) {
  const cleanup = new AsyncDisposableStack();
  const { path: directory } = cleanup.use(temporaryDirectory());
  const model = cleanup.use(await startModel(script));
  const emulator = createEmulator({ directory: join(directory, "delta") });
  const deltaOf = (user: string) => createDeltaCli(emulator.computer(user));

  /** One person's computer: a vault, the BojuBot double on the real Claude Code, and our packages. */
  async function desk(user: string, { generation = "release", settings, git }: DeskOptions = {}) {
    const home = join(directory, user);
    const stateDirectory = join(home, "state");
    const vault = await createVault(join(home, "vault"), { git });
    const claude = claudeLaunch({ home, model });
    const bojubot = cleanup.use(createBojuBot({ generation, settings, vault, home, claude }));

    /** Opens BojuBot's panel and attaches to it, as the plugin does. */
    async function openPanel() {
      const view = bojubot.openPanel();
      await view.opened;
      const panel = attachPanel(view, { vault, claudeHome: home });
      if (!panel) throw new Error("The BojuBot double has no coordinator");
      const options = { source: "bojubot", scope: vault, delta: deltaOf(user), stateDirectory };
      const session = await openSession({ agent: panel.chat, ...options });
      const close = async () => {
        await session.close();
        panel.detach();
        view.close();
      };
      cleanup.defer(close);
      return { view, panel, session, close };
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
