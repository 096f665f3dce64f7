// `node:events` as execa sees it in the bundle. execa passes an AbortSignal to `setMaxListeners`.
// In Obsidian that is the DOM's, which Node rejects and which has no listener limit anyway.
import events from "node:events";

export * from "node:events";

export function setMaxListeners(limit, ...targets) {
  for (const target of targets) {
    if (!(target instanceof EventTarget)) events.setMaxListeners(limit, target);
  }
}
