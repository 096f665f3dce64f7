import type { Context } from "../context.ts";
import { isConnected, type Binding } from "../device/binding.ts";
import type { SessionState } from "../state.ts";

export type Known = Binding & { threadId: string };

/** An open session knows of a share or a stop before that is on disk. */
function goesOn(binding: Known, open: SessionState[]): boolean {
  const own = open.filter(
    (state) =>
      "thread" in state &&
      state.thread?.id === binding.threadId &&
      state.thread.role === binding.role,
  );
  return own.length > 0 ? own.some(({ kind }) => kind !== "unshared") : isConnected(binding);
}

/**
 * One binding for each thread that the scope shares, has joined or follows. It takes no lock, and so
 * keeps no chat from opening.
 */
export async function knownThreads(context: Context, open: () => SessionState[]): Promise<Known[]> {
  const { bindings } = context;
  const { key } = await context.scope();
  const all: Known[] = [];
  for (const id of await bindings.ids()) {
    // `listThreads` reports one that cannot be read.
    const binding = await bindings.read(id).catch(() => undefined);
    if (binding?.scope === key && binding.threadId !== undefined)
      all.push({ ...binding, threadId: binding.threadId });
  }
  const owned = new Set(all.flatMap(({ role, threadId }) => (role === "owner" ? threadId : [])));
  // Reading one's own thread in a tab also follows it, which must not outlast the share.
  const going = all.filter(
    (each) => goesOn(each, open()) && !(each.role === "follower" && owned.has(each.threadId)),
  );
  // If a thread has two bindings the later one is kept, so the one with a chat goes last.
  going.sort((a, b) => Number(b.role === "follower") - Number(a.role === "follower"));
  return [...new Map(going.map((each) => [each.threadId, each])).values()];
}
