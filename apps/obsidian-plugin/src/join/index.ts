import { findThreads, referenceOf, sendsOf } from "@delta-bridge/session";
import { threadOf } from "../chats/state.ts";
import type { Call } from "../commands/commands.ts";
import type { Services } from "../services.ts";
import { JoinDialog } from "./dialog.ts";

const MAX_OFFERED = 200;

/** Asks before joining the thread at `link`. No thread is fetched until the user confirms. */
export function openJoin({ plugin, joining, device }: Services, call: Call, link = ""): void {
  const list = (signal: AbortSignal) =>
    findThreads("", { delta: device.delta, limit: MAX_OFFERED, signal });
  // Listing threads may start Delta's app, which a web page or an agent must not be able to cause.
  const offers = link === "" && call.origin !== "unknown" ? list : undefined;
  call.open(
    new JoinDialog(plugin.app, joining, { link, offers, sends: sendsOf(device.privacy()) }),
  );
}

export function registerJoining(services: Services): void {
  const { plugin, commands } = services;
  commands.define("join", (call) => openJoin(services, call));
  commands.defineForChat("join-again", (call) => {
    const thread = threadOf(call.session.state);
    openJoin(services, call, thread ? referenceOf(thread) : "");
  });
  plugin.registerObsidianProtocolHandler("delta-bridge", ({ join }) =>
    openJoin(services, commands.callFrom("unknown"), join),
  );
}
