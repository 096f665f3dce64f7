import type { AcpSession } from "@delta-bridge/acp-adapter";
import { explain, type Session } from "@delta-bridge/session";
import { canRelease } from "../files/held.ts";
import { haltQuestion, incomingQuestion } from "./questions.ts";

/**
 * Asks about a halt and about held incoming files as a prompt begins, when a client is sure to show
 * a question. The prompt does not wait. Each version of a file is asked about once.
 */
export function askAtPrompts(
  agent: AcpSession,
  session: Session,
  tell: (text: string) => void,
): () => void {
  const asked = new Set<string>();
  const keyOf = ({ path, ticket }: { path: string; ticket?: string }) => `${ticket} ${path}`;
  let isAsking = false;

  async function ask() {
    const { folder, state } = session;
    if (!folder || !("upload" in state) || state.files.kind === "none") return;
    const { files } = state;
    if (files.kind === "needs_approval") {
      const question = haltQuestion(files.problem, await folder.preview());
      if (await agent.ask(question, agent.closed)) await folder.approve();
      return;
    }
    const held = files.held.filter(canRelease("in")).filter((file) => !asked.has(keyOf(file)));
    if (held.length === 0) return;
    for (const file of held) asked.add(keyOf(file));
    if (await agent.ask(incomingQuestion(files.directory, held), agent.closed))
      await folder.release(held);
  }

  return agent.subscribe((event) => {
    if (event.type !== "turn_start" || event.origin !== "person" || isAsking) return;
    isAsking = true;
    void ask()
      .catch((error: unknown) => tell(explain(error).cause))
      .finally(() => (isAsking = false));
  });
}
