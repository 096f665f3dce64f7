import { once } from "node:events";
import { execa } from "execa";
import type { Stage } from "./stage.ts";

const PATIENCE_MS = 60_000;

/** Runs the real `delta-bridge watch` on a user's computer, and shows its output in a margin. */
export function watchInTerminal(stage: Stage, user: string, link: string) {
  const { path, env } = stage.emulator.computer(user);
  const watch = execa("delta-bridge", ["watch", link, "--delta", path], {
    env,
    preferLocal: true,
    localDir: import.meta.dirname,
    all: true,
    buffer: false,
    reject: false,
  });
  stage.defer(async () => {
    watch.kill();
    await watch;
  });

  let unread = "";
  let atLineStart = true;
  const changes = new EventTarget();
  watch.all.setEncoding("utf8").on("data", (chunk: string) => {
    for (const piece of chunk.split(/(?<=\n)/)) {
      process.stdout.write(atLineStart ? `  │ ${piece}` : piece);
      atLineStart = piece.endsWith("\n");
    }
    unread += chunk;
    changes.dispatchEvent(new Event("output"));
  });

  return {
    /** Resolves once the text appears in the output after the text that was last waited for. */
    async shown(text: string) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      while (!unread.includes(text)) await once(changes, "output", { signal });
      unread = unread.slice(unread.indexOf(text) + text.length);
    },
  };
}
