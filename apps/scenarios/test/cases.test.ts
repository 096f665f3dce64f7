import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openTranscript } from "@delta-bridge/bojubot-adapter/transcript";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { recordingsDirectory, temporaryDirectory } from "@delta-bridge/fixtures";
import { openSession, readThread } from "@delta-bridge/session";
import { threadText } from "@delta-bridge/session/render";
import { expect, it } from "vitest";

const cases = join(recordingsDirectory, "cases");

it.each([false, true])(
  "makes the right threads of awkward transcripts (everything: %s)",
  async (everything) => {
    await using folder = temporaryDirectory();
    const emulator = createEmulator({ directory: join(folder.path, "delta") });
    const delta = createDeltaCli(emulator.computer("ada").inProcess);
    let shown = "";
    for (const name of readdirSync(cases).sort()) {
      const agent = await openTranscript(join(cases, name), { claudeHome: folder.path });
      const session = await openSession({
        agent,
        delta,
        source: "test",
        stateDirectory: folder.path,
      });
      const before = emulator.threads().map(({ threadId }) => threadId);
      await session.share({ everything });
      await session.flush();
      await session.close();

      const added = emulator.threads().filter(({ threadId }) => !before.includes(threadId));
      for (const { threadId, reference, title, name: child } of added) {
        const view = await readThread(reference ?? threadId, { delta });
        shown += `=== ${name}: ${child ? `subagent ${child}` : title}\n\n${threadText(view.items())}\n\n`;
      }
    }
    await expect(shown).toMatchFileSnapshot(
      `expected/cases-${everything ? "everything" : "default"}.txt`,
    );
  },
);
