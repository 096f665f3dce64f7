import { sendsOf } from "@delta-bridge/session";
import { threadOf } from "../chats/state.ts";
import type { Call } from "../commands/commands.ts";
import type { Services } from "../services.ts";
import { JoinDialog } from "./dialog.ts";

/** Asks before joining the thread at `link`. Nothing is fetched until the user confirms. */
export function openJoin({ plugin, joining, device }: Services, call: Call, link = ""): void {
  call.open(new JoinDialog(plugin.app, joining, link, sendsOf(device.privacy())));
}

export function registerJoining(services: Services): void {
  const { plugin, commands } = services;
  commands.define("join", (call) => openJoin(services, call));
  commands.defineForChat("join-again", (call) => {
    const thread = threadOf(call.session.state);
    openJoin(services, call, thread?.url ?? thread?.id);
  });
  plugin.registerObsidianProtocolHandler("delta-bridge", ({ join }) =>
    openJoin(services, commands.callFrom("unknown"), join),
  );
}
