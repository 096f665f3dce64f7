import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createDeltaCli, createThreadView } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { claudeLaunch, createVault, startModel, temporaryDirectory } from "@delta-bridge/fixtures";
import { launchObsidian } from "@delta-bridge/fixtures/electron";
import { openSession } from "@delta-bridge/session";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { drive, PLUGIN } from "./driver.ts";

const built = join(import.meta.dirname, "../../obsidian-plugin/dist");

/** Ada's computer, with the built plugin in her vault, and her teammate Grace's Delta. */
export async function createWorld({
  script = {},
  generation = "release",
  settings = {},
  ...vaultOptions
} = {}) {
  const { path: root, remove } = temporaryDirectory();
  onTestFinished(remove);
  const model = await startModel(script);
  onTestFinished(model.close);

  const emulator = createEmulator({ directory: join(root, "delta") });
  const grace = createDeltaCli(emulator.computer("grace"));

  /** Someone's computer, with the built plugin in a vault. */
  async function createDesk(user, place, vaultName) {
    const home = join(place, "home");
    const vault = await createVault(join(place, vaultName), vaultOptions);
    for (const file of ["main.js", "manifest.json", "styles.css"]) {
      await cp(join(built, file), join(vault, ".obsidian/plugins", PLUGIN, file));
    }
    const computer = emulator.computer(user);
    const delta = await notingProcesses(computer.path, join(place, "Delta app"));
    const bojubot = { generation, settings, claude: claudeLaunch({ home, model }) };

    /** Opens the stand-in with no plugin on. */
    async function launch(path = vault) {
      const obsidian = await launchObsidian({ vault: path, home, env: computer.env });
      onTestFinished(async () => {
        await obsidian.close();
        await expect.poll(delta.running).toEqual([]);
        expect(obsidian.errors).toEqual([]);
      });
      return drive(obsidian);
    }

    /** Opens the stand-in with both plugins on, and no chat open. */
    async function restart() {
      const app = await launch();
      await app.enablePlugin(PLUGIN);
      await app.enableBojuBot(bojubot);
      await app.finishLayout();
      return app;
    }

    /** The same for the first time: it also sets the path of Delta, and opens a chat. */
    async function start() {
      const app = await restart();
      await app.setDeltaPath(delta.path);
      await app.command("BojuBot: Open chat");
      return app;
    }

    /** Writes a file into the vault, as another program would. */
    async function write(path, content) {
      await mkdir(dirname(join(vault, path)), { recursive: true });
      await writeFile(join(vault, path), content);
    }

    /** A file's text, or undefined if the vault has none. */
    const read = (path) => readFile(join(vault, path), "utf8").catch(() => undefined);

    return { home, vault, bojubot, delta, computer, launch, restart, start, write, read };
  }

  async function graceView(link) {
    const view = createThreadView();
    for await (const frame of grace.watch(link)) {
      view.apply(frame);
      if (view.live) break;
    }
    return view;
  }

  const desk = await createDesk("ada", root, "Field notes");

  return {
    ...desk,
    ada: desk.computer,
    root,
    emulator,
    model,

    /** Grace's own Obsidian. */
    graceDesk: () => createDesk("grace", join(root, "Grace"), "Her notes"),

    /** The address of a new, empty repository. */
    async emptyRepository() {
      const path = join(root, "empty.git");
      await execa("git", ["init", "--bare", path]);
      return path;
    },

    /** Grace shares a thread that has one finished turn. Gives its link, and her Delta app. */
    async graceShares({ files = false } = {}) {
      const session = await openSession({
        agent: { name: "Another agent", title: "Spring survey" },
        source: "another-agent",
        delta: grace,
        stateDirectory: join(root, "grace"),
      });
      const { url: link } = await session.share({ visibility: "organization" });
      await session.close({ timeoutMs: 30_000 });
      const teammate = emulator.teammate("grace");
      const folders = files === true ? ["Survey"] : files || [];
      for (const name of folders)
        teammate.attachWorktree(link, await createVault(join(root, name), { git: true }));
      teammate.send(link, "Where do we begin?");
      teammate.reply(link, "Start at the north marsh.");
      teammate.finish(link);
      return { link, grace: teammate };
    },

    /** What Ada's Delta was asked about threads, beyond its contract and the list that Join offers. */
    threadCommands: () =>
      desk.computer
        .invocations()
        .filter(
          ({ argv }) =>
            argv.includes("thread") && !argv.includes("contract") && !argv.includes("list"),
        ),

    /** The link of the current chat, once Delta has made it. */
    async linkOf(app) {
      await app.shows("Live in Delta");
      await expect
        .poll(async () => {
          await app.menu("Copy link");
          return app.notice();
        })
        .toBe("Link copied.");
      return app.clipboard();
    },

    /** A colleague opens the link for the first time. Those who opened it earlier may keep access. */
    newcomerOpens: (link, name = "bo") =>
      createDeltaCli(emulator.computer(name)).status(link, { source: "test", externalId: name }),

    /** The messages that Grace's watch shows now, as `kind: text`. */
    graceSees: async (link) =>
      (await graceView(link)).items().map(({ kind, content }) => `${kind}: ${content.text}`),

    threadIdOf: async (link) => (await graceView(link)).threadId,
  };
}

/**
 * Puts a script before the emulator that notes each process id, and each command that is told to
 * stop. The emulator ends by itself when Electron does, so its absence alone proves little.
 */
async function notingProcesses(executable, directory) {
  const path = join(directory, "delta");
  const log = join(directory, "pids");
  const stops = join(directory, "stops");
  await mkdir(directory);
  await writeFile(stops, "");
  await writeFile(log, "");
  const script = `#!/bin/sh
exec 3<&0
"${process.execPath}" "${executable}" "$@" <&3 &
echo $! >>"${log}"
trap 'echo "$*" >>"${stops}"; kill $!; wait $!; exit' TERM
wait $!
`;
  await writeFile(path, script, { mode: 0o755 });
  const started = async () => (await readFile(log, "utf8")).split("\n").filter(Boolean);

  async function running() {
    const ids = await started();
    if (ids.length === 0) return [];
    const ps = await execa("ps", ["-ww", "-o", "stat=,args=", "-p", ids.join()], { reject: false });
    // ps exits with 1 when it finds none.
    if (ps.stderr || ![0, 1].includes(ps.exitCode)) throw ps;
    return ps.stdout.split("\n").filter((line) => line && !line.startsWith("Z"));
  }
  return { path, started, running, stopped: () => readFile(stops, "utf8") };
}
