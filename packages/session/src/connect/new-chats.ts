import type { ShareOptions } from "../api.ts";
import type { Context } from "../context.ts";

async function hasPast(entries: AsyncIterable<{ events: unknown[] }> | undefined) {
  for await (const { events } of entries ?? []) if (events.length > 0) return true;
  return false;
}

/**
 * Shares a new chat at its first prompt, if the user's settings say so. Waiting for that prompt
 * leaves no empty thread behind for each chat that is only opened. Returns how to stop waiting.
 */
export function shareWhenNew(context: Context, share: (options: ShareOptions) => Promise<unknown>) {
  const { agent, shareNewChats, log } = context;
  let isWaiting = shareNewChats !== undefined && agent.conversationId === undefined;
  if (!isWaiting) return undefined;

  async function decide(past: Parameters<typeof hasPast>[0]) {
    const options = (await hasPast(past)) ? undefined : await shareNewChats?.();
    if (options) await share(options);
  }

  return agent.subscribe?.((event) => {
    if (!isWaiting || event.type !== "turn_start") return;
    isWaiting = false;
    const isNew = (event.origin ?? "person") === "person" && event.conversationId === undefined;
    if (isNew) decide(agent.history?.({})).catch((error: unknown) => log.error("automatic", error));
  });
}
