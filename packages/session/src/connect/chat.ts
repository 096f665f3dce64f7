import type { ShareOptions, ShareResult } from "../api.ts";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/binding.ts";
import type { Bindings } from "../device/bindings.ts";
import { explain, SessionError } from "../problems.ts";
import { openFeed, type Feed } from "../record/feed.ts";
import type { Problem, SessionState, ShareStep } from "../state.ts";
import { chooseOrganization, confirmAccount, signedInAccount } from "./account.ts";
import { openConnection, type Connection } from "./connection.ts";
import { describe } from "./describe.ts";
import { share } from "./share.ts";

export interface ChatOptions {
  bindings: Bindings;
  source: string;
  scope: string;
}

/** One chat's way to a connection: by finding its saved binding, or by being shared. */
export function createChat(context: Context, { bindings, source, scope }: ChatOptions) {
  const { agent, delta, log, changed } = context;
  let connection: Connection | undefined;
  let step: ShareStep | undefined;
  let openFailure: Problem | undefined;
  let shareFailure: Problem | undefined;

  function onStep(next: ShareStep) {
    step = next;
    changed();
  }

  async function connect(binding: HeldBinding, feed: Feed) {
    connection = await openConnection(context, binding);
    connection.recording.listen(feed, { withReplay: false });
    connection.wake();
    return connection;
  }

  /** Carries on in the chat's thread, if it has one. A failure becomes the state. */
  async function reopen(signal: AbortSignal) {
    const feed = openFeed(agent);
    try {
      const binding = await bindings.find({ source, scope, chatId: agent.chatId }, signal);
      if (binding) await connect(binding, feed);
      openFailure = undefined;
    } catch (error) {
      log.error("open", error);
      openFailure = explain(error);
    }
    feed.abandon();
    changed();
  }

  async function bind(options: ShareOptions, signal: AbortSignal) {
    const account = await signedInAccount(delta, signal);
    const organization = (await chooseOrganization(delta, options.organization, signal)).id;
    const { name: agentName, chatId, conversationId } = agent;
    const chat = { source, scope, agentName, chatId, conversationId };
    const binding = await bindings.findOrCreate(
      { ...chat, account, organization, mode: "sharing", visibility: "private", invited: [] },
      signal,
    );
    return connect(binding, openFeed(agent));
  }

  async function ensureOpen(signal: AbortSignal) {
    if (openFailure) await reopen(signal);
    if (openFailure) throw new SessionError(openFailure);
    return connection;
  }

  return {
    get connection() {
      return connection;
    },
    reopen,
    /** The connection, if the chat has one. Throws if it has one that still cannot be opened. */
    ensureOpen,

    state(): SessionState {
      if (step) return { kind: "connecting", step };
      if (connection) return describe(connection, shareFailure);
      return openFailure
        ? { kind: "unavailable", problem: openFailure }
        : { kind: "unshared", thread: null };
    },

    async share(options: ShareOptions, signal: AbortSignal): Promise<ShareResult> {
      const feed = openFeed(agent);
      try {
        onStep("checking");
        const known = await ensureOpen(signal);
        if (known) await confirmAccount(delta, known.binding.value.account, signal);
        const bound = known ?? (await bind(options, signal));
        return await share({ context, connection: bound, options, feed, signal, onStep });
      } catch (error) {
        shareFailure = explain(error);
        if (connection?.binding.value.mode !== "recording") await connection?.files.stop();
        throw error;
      } finally {
        feed.abandon();
        step = undefined;
      }
    },
  };
}
