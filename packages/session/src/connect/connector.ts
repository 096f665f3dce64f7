import type { ShareOptions, ShareResult } from "../api.ts";
import type { Context } from "../context.ts";
import type { Binding } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { requireShareable } from "../files/consent.ts";
import { explain, SessionError, type Problem } from "../problems.ts";
import { openFeed, type Feed } from "../record/feed.ts";
import type { SessionState, ShareStep } from "../state.ts";
import { chooseOrganization, signedInAccount } from "./account.ts";
import { openConnection, type Connection } from "./connection.ts";
import { requireOwner } from "./controls.ts";
import { describe } from "./describe.ts";
import { cautionsOf, preview } from "./preview.ts";
import { share } from "./share.ts";

export type Connector = ReturnType<typeof createConnector>;

/** One chat's way to a connection: by its saved binding, by being joined, or by being shared. */
export function createConnector(context: Context) {
  const { agent, source, scope, store, delta, bindings, log, changed } = context;
  let connection: Connection | undefined;
  let opening: Promise<void> | undefined;
  let savedRole: Binding["role"] | undefined;
  let step: ShareStep | undefined;
  let openFailure: Problem | undefined;
  let shareFailure: Problem | undefined;
  /** A preview has told the user what a share would otherwise warn of. */
  let wasPreviewed = false;

  function onStep(next: ShareStep) {
    step = next;
    changed();
  }

  async function connect(binding: HeldBinding, feed: Feed) {
    try {
      connection = await openConnection(context, binding);
    } catch (error) {
      feed.abandon();
      await binding.release();
      throw error;
    }
    connection.consent.listen(feed, { withReplay: false });
    void connection.reconcile();
    return connection;
  }

  /** Carries on in the chat's thread, if it has one. A failure becomes the state. */
  function open(signal: AbortSignal, held?: HeldBinding) {
    const feed = openFeed(agent);
    const attempt = async () => {
      const binding =
        held ?? (await bindings.find({ source, scope, chatId: agent.chatId }, signal));
      if (binding) await connect(binding, feed);
      openFailure = undefined;
    };
    return (opening = attempt()
      .catch(async (error: unknown) => {
        log.error("open", error);
        const saved = bindings.peek({ source, scope, chatId: agent.chatId });
        savedRole = (await saved.catch(() => undefined))?.role;
        openFailure = explain(error);
      })
      .finally(() => {
        feed.abandon();
        opening = undefined;
        changed();
      }));
  }

  /** Comes before all else, so that a folder that cannot be shared leaves no thread behind. */
  async function checkFiles(
    { id }: Binding["account"],
    { files, allowFlagged }: ShareOptions,
    signal: AbortSignal,
  ) {
    if (files !== undefined) await requireShareable(context, id, { files, allowFlagged }, signal);
  }

  async function checkKnown(
    { account, binding }: Connection,
    options: ShareOptions,
    signal: AbortSignal,
  ) {
    account.doubt();
    await account.confirm(signal);
    await checkFiles(binding.value.account, options, signal);
  }

  async function bind(options: ShareOptions, signal: AbortSignal) {
    const account = await signedInAccount(delta, signal);
    await checkFiles(account, options, signal);
    const organization = (await chooseOrganization(delta, options.organization, signal)).id;
    const { name: agentName, chatId, conversationId } = agent;
    const fields = {
      source,
      scope,
      store,
      agentName,
      chatId,
      conversationId,
      account,
      organization,
    };
    const binding = await bindings.findOrCreate(
      { ...fields, role: "owner", mode: "sharing", visibility: "private", invited: [] },
      signal,
    );
    return connect(binding, openFeed(agent));
  }

  async function ensureOpen(signal: AbortSignal) {
    if (openFailure) await open(signal);
    if (openFailure) throw new SessionError(openFailure);
    return connection;
  }

  return {
    get connection() {
      return connection;
    },
    get opening() {
      return opening;
    },
    /** Known also while the binding cannot be opened. */
    get isJoined() {
      return (connection?.binding.value.role ?? savedRole) === "member";
    },
    /** Why the last share ended early, if it did. */
    get shareFailure() {
      return shareFailure;
    },
    open,
    checkKnown,
    /** The connection, if the chat has one. Throws if it has one that still cannot be opened. */
    ensureOpen,

    state(): SessionState {
      if (step) return { kind: "connecting", step };
      if (connection) return describe(connection, context.givenPrivacy(), shareFailure);
      return openFailure
        ? { kind: "unavailable", problem: openFailure }
        : { kind: "unshared", thread: null, ...(shareFailure && { problem: shareFailure }) };
    },

    async preview(options: ShareOptions, signal: AbortSignal) {
      const found = await preview(context, connection, options, signal);
      wasPreviewed = true;
      return found;
    },

    async share(options: ShareOptions, signal: AbortSignal): Promise<ShareResult> {
      const feed = openFeed(agent);
      try {
        if (connection) requireOwner(connection);
        shareFailure = undefined;
        onStep("checking");
        const known = await ensureOpen(signal);
        if (known) await checkKnown(known, options, signal);
        const bound = known ?? (await bind(options, signal));
        requireOwner(bound);
        if (!wasPreviewed)
          (await cautionsOf(context, bound, options, signal)).forEach(context.warn);
        await bound.account.confirm(signal);
        return await share({ context, connection: bound, options, feed, signal, onStep });
      } catch (error) {
        shareFailure = explain(error);
        const binding = connection?.binding.value;
        if (binding?.role === "owner" && binding.mode !== "recording")
          await connection?.files.stop();
        throw error;
      } finally {
        feed.abandon();
        step = undefined;
      }
    },
  };
}
