import { referenceOf } from "@delta-bridge/session";
import { threadOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { ThreadsDialog } from "./dialog.ts";
import { showInDelta } from "./open.ts";
import { SearchDialog } from "./search-dialog.ts";

export function registerMyThreads(services: Services): void {
  const { commands } = services;
  commands.define("my-threads", ({ open }) => open(new ThreadsDialog(services)));
  commands.define("search", ({ open }) => open(new SearchDialog(services)));
  commands.defineForChat("open-in-delta", async ({ session, origin, ask }) => {
    const thread = threadOf(session.state);
    // Ask first if a program ran the command, so that Delta cannot jump in front of someone typing.
    const question = { heading: "Open in Delta?", facts: [], yes: "Open", no: "Cancel" };
    if (thread && (origin !== "unknown" || (await ask(question))))
      await showInDelta(services, referenceOf(thread));
  });
}
