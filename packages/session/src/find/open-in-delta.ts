import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import { readThreadLink } from "../pasted.ts";
import { refusal, toSessionError } from "../problems.ts";
import type { FindOptions, Opened } from "./api.ts";

/** `thread status` requires a producer id but does not register it, so a made-up one will do. */
export const statusOf = (delta: DeltaCli, thread: string, signal: FindOptions["signal"]) =>
  delta.status(thread, { source: "delta-bridge", externalId: "reader", signal });

const noLink = () =>
  refusal(
    "no_link",
    "Delta has no link for that thread.",
    "If it is new, wait for its upload. If it is a subthread, open its parent.",
  );

/**
 * Shows a thread in Delta's desktop app, by its link, an id or a child's reference. Delta may have
 * no link for a child, and `parent` is then shown in its place.
 */
export async function openInDelta(
  thread: string,
  options: FindOptions & { parent?: string | undefined } = {},
): Promise<Opened> {
  const { delta = createDeltaCli(), signal, parent } = options;
  /**
   * Anything but a Delta link is looked up in Delta, so that a reference from a teammate is never
   * opened as a path or a website.
   */
  async function linkOf(text: string) {
    const reference = readThreadLink(text);
    const isLink = /^(?:https:\/\/delta\.dev|delta:\/)\/join\//.test(reference);
    return isLink ? reference : (await statusOf(delta, reference, signal)).url;
  }
  try {
    const own = await linkOf(thread);
    const link = own ?? (parent === undefined ? null : await linkOf(parent));
    if (link === null) throw noLink();
    await delta.openInApp(link, { signal });
    return { link, isParent: own === null };
  } catch (error) {
    throw toSessionError(error);
  }
}
