import { Notice } from "obsidian";
import type { Services } from "../services.ts";
import { READING_MS } from "../ui/problem.ts";
import { threadOf } from "./state.ts";
import { ABOUT_DISCARDING, ABOUT_FORKING, aboutStartingOver, forkedText } from "./text.ts";

/** The commands that get a stalled chat going again. */
export function registerCures({ commands }: Services): void {
  commands.defineForChat("retry", ({ session }) => session.retry());

  commands.defineForChat("fork", async ({ session, origin, ask }) => {
    if (origin !== "click" && !(await ask(ABOUT_FORKING))) return;
    const { name } = await session.forkAndRestore();
    new Notice(forkedText(name), READING_MS);
  });

  commands.defineForChat("discard", async ({ session, ask }) => {
    if (await ask(ABOUT_DISCARDING)) await session.discardChanges();
  });

  commands.defineForChat("start-over", async ({ session, ask }) => {
    if (!(await ask(aboutStartingOver(threadOf(session.state))))) return;
    if (await session.startOver()) new Notice("This chat has a new thread, with a new link.");
  });
}
