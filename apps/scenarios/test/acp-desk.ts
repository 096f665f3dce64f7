import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { compileCache } from "@delta-bridge/fixtures";
import { claudeAcpLaunch, connectClient } from "@delta-bridge/fixtures/acp";
import { execa } from "execa";

export const command = join(
  import.meta.dirname,
  "../node_modules/@delta-bridge/cli/bin/delta-bridge.js",
);

async function launchClaude({ home, model }) {
  await mkdir(join(home, ".claude"), { recursive: true });
  // In its default mode the agent would ask the model to judge each tool call.
  const settings = { permissions: { defaultMode: "default" } };
  await writeFile(join(home, ".claude/settings.json"), JSON.stringify(settings));
  return claudeAcpLaunch({ home, model });
}

/** The SDK's client on the built command, on a real ACP agent: by default, Claude Code's. */
export async function acpDesk(stage, user, flags, { launch = launchClaude, ...options } = {}) {
  const home = join(stage.directory, user);
  const agent = await launch({ home, model: stage.model });
  const ours = ["acp", ...flags, "--yes", "--emulator", "--state-dir", join(home, "state")];
  const proxy = execa(process.execPath, [command, ...ours, "--", agent.command, ...agent.args], {
    env: { NODE_COMPILE_CACHE: compileCache, ...agent.env, ...stage.emulator.computer(user).env },
    extendEnv: false,
    cwd: home,
    buffer: { stdout: false },
    reject: false,
  });
  const quit = () => {
    proxy.stdin.end();
    return proxy;
  };
  stage.defer(async () => void (await quit()));

  const client = await connectClient(proxy, options);
  return { ...client, home, quit, link: () => /recorded in (\S+)/.exec(client.shown())?.[1] };
}
