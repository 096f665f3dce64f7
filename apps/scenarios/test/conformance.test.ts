import { join } from "node:path";
import { attachPanel } from "@delta-bridge/bojubot-adapter";
import {
  createBojuBot,
  createVault,
  scriptedClaude,
  temporaryDirectory,
} from "@delta-bridge/fixtures";
import { describeAgentContract } from "@delta-bridge/session/testing";
import { describe, expect, it } from "vitest";

const actionsOf = ({ prompt, chunks }, index) => [
  prompt,
  [{ text: chunks }, { tool: "Read", result: "A note" }, { hold: `turn-${index}` }, "Done."],
];

const bojubotDriver = (generation) => async (turns) => {
  const directory = temporaryDirectory();
  const home = join(directory.path, "home");
  const vault = await createVault(join(directory.path, "vault"));
  const claude = await scriptedClaude({ home, script: Object.fromEntries(turns.map(actionsOf)) });
  const bojubot = createBojuBot({ generation, vault, home, claude });
  const view = bojubot.openPanel();
  const errors = [];
  const panel = attachPanel(view, { vault, claudeHome: home, onError: (e) => errors.push(e) });
  return {
    agent: panel.chat,
    prompt: (turn) => view.type(turn.prompt),
    finish: (turn) => claude.release(`turn-${turns.indexOf(turn)}`),
    received: async () => (await claude.calls()).map(({ prompt }) => prompt),
    async close() {
      panel.detach();
      await bojubot.close();
      await directory.remove();
      expect([...errors, ...bojubot.uncaught]).toEqual([]);
    },
  };
};

for (const generation of ["release", "next"]) {
  describeAgentContract(
    `BojuBot (${generation})`,
    { start: bojubotDriver(generation), timeoutMs: 20_000 },
    { describe, it, expect },
  );
}
