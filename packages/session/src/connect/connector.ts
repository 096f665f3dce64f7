import { backoffMs } from "@delta-bridge/outbox";
import type { ShareOptions, ShareResult } from "../api.ts";
import type { Context } from "../context.ts";
import { storageOf, type Binding } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { prepareFolder } from "../files/prepare.ts";
import { explain, SessionError, type Problem } from "../problems.ts";
import { openFeed, type Feed } from "../record/feed.ts";
import { lossNote } from "../record/losses.ts";
import type { SessionState, ShareStep } from "../state.ts";
import { createTask } from "../task.ts";
import {
  chooseOrganization,
  organizationsOf,
  requireSameOrganization,
  signedInAccount,
} from "./account.ts";
import { openConnection, type Connection } from "./connection.ts";
import { requireOwner } from "./controls.ts";
import { describe } from "./describe.ts";
import { cautionsOf, preview } from "./preview.ts";
import { isOnlyInvitation, share } from "./share.ts";

const LOCK_BACKOFF = { firstRetryMs: 200, maxRetryMs: 5000 };
const LAST_TRY_MS = 2000;

export type Connector = ReturnType<typeof createConnector>;

/** Opens a chat's connection, from its saved binding or when the chat is joined or shared. */
export function createConnector(context: Context) {
  const { agent, source, store, delta, bindings, clock, log, changed } = context;
  const key = async () => ({ source, scope: (await context.scope()).key, chatId: agent.chatId });
  let connection: Connection | undefined;
  let opening: Promise<void> | undefined;
  /** The binding as it is on disk, while it cannot be opened. */
  let saved: Binding | undefined;
  /** What the agent says while the chat's binding is being opened, or waited for. */
  let waitingFeed: Feed | undefined;
  /** A pause or a stop that was asked for while the binding could not be opened. */
  let waitingStop: ((connection: Connection) => void) | undefined;
  let step: ShareStep | undefined;
  let openFailure: Problem | undefined;
  let shareFailure: Problem | undefined;
  /** A preview has told the user what a share would otherwise warn of. */
  let wasPreviewed = false;

  function onStep(next: ShareStep) {
    step = next;
    changed();
  }

  async function connect(binding: HeldBinding, feed: () => Feed) {
    try {
      connection = await openConnection(context, binding);
    } catch (error) {
      feed().abandon();
      await binding.release();
      throw error;
    }
    waitingStop?.(connection);
    connection.consent.listen(feed(), { withReplay: false });
    connection.reconcile();
    await context
      .scope()
      .then((scope) => scope.remember())
      .catch((error: unknown) => log.error("scope", error));
    return connection;
  }

  /** Reconnects to the chat's thread, if it has one. A failure shows in the state, and is not thrown. */
  async function attempt(signal: AbortSignal, held?: HeldBinding) {
    waitingFeed?.markLate();
    waitingFeed ??= openFeed(agent);
    try {
      const binding = held ?? (await bindings.find(await key(), signal));
      // A stop may have dropped the feed meanwhile.
      if (binding) await connect(binding, () => (waitingFeed ??= openFeed(agent)));
      openFailure = undefined;
    } catch (error) {
      if (signal.aborted && openFailure) return;
      if (explain(error).code !== openFailure?.code) log.error("open", error);
      saved = await key()
        .then(bindings.peek)
        .catch(() => undefined);
      openFailure = explain(error);
    }
    // Whoever has the lock, such as `delta-bridge flush`, is most likely about to let go.
    if (openFailure?.code === "locked") void waitingForLock.start();
    else dropWaiting();
    changed();
  }

  function dropWaiting() {
    waitingFeed?.abandon();
    waitingFeed = undefined;
  }

  const waitingForLock = createTask(
    async (signal) => {
      for (let failures = 1; openFailure?.code === "locked"; failures++) {
        await clock.sleep(backoffMs(failures, LOCK_BACKOFF), signal);
        await attempt(signal);
      }
    },
    (error) => log.error("open", error),
  );

  function open(signal: AbortSignal, held?: HeldBinding) {
    return (opening = attempt(signal, held).finally(() => (opening = undefined)));
  }

  /** A last try for turns that wait for the lock. If it fails, the thread gets a marker in their place. */
  async function stopWaiting() {
    await waitingForLock.stop();
    if (waitingFeed?.isHolding) await attempt(AbortSignal.timeout(LAST_TRY_MS));
    await waitingForLock.stop();
    if (waitingFeed?.isHolding && saved?.mode === "recording") {
      const directory = bindings.directoryOf(saved.externalId);
      await lossNote(storageOf({ directory, value: saved }).directory).set();
    }
    dropWaiting();
  }

  /** Runs before the thread is created, so that a folder that cannot be shared leaves none behind. */
  async function checkFiles(
    { id: accountId }: Binding["account"],
    { files, ...options }: ShareOptions,
    signal: AbortSignal,
  ) {
    if (files === undefined) return undefined;
    return prepareFolder(context, { accountId, connection }, { ...options, files }, signal);
  }

  async function checkKnown(
    { account, binding }: Connection,
    options: ShareOptions,
    signal: AbortSignal,
  ) {
    requireSameOrganization(binding.value, options.organization);
    account.doubt();
    await account.confirm(signal);
    return checkFiles(binding.value.account, options, signal);
  }

  async function bind(account: Binding["account"], options: ShareOptions, signal: AbortSignal) {
    const organizations = await organizationsOf(delta, account.login, signal);
    const organization = chooseOrganization(organizations, options.organization).id;
    const { name: agentName, conversationId } = agent;
    const fields = { ...(await key()), store, agentName, conversationId, account, organization };
    const binding = await bindings.findOrCreate(
      { ...fields, role: "owner", mode: "sharing", visibility: "private", invited: [] },
      signal,
    );
    const feed = openFeed(agent);
    return connect(binding, () => feed);
  }

  async function ensureOpen(signal: AbortSignal) {
    await waitingForLock.stop();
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
      return (connection?.binding.value.role ?? saved?.role) === "member";
    },
    /** Why the last share ended early, if it did. */
    get shareFailure() {
      return shareFailure;
    },
    open,
    stopWaiting,
    /**
     * Forgets what was said while the binding could not be opened, and stops the chat first thing
     * if it opens. Returns how to withdraw the stop.
     */
    stopOnOpening(stop: (connection: Connection) => void) {
      dropWaiting();
      waitingStop = stop;
      return () => {
        if (waitingStop === stop) waitingStop = undefined;
      };
    },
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
      // The chat stays live while someone is invited, and its state goes on saying so.
      const isQuiet = connection && isOnlyInvitation({ context, connection, options });
      const steps = { onStep: isQuiet ? () => undefined : onStep };
      try {
        if (connection) requireOwner(connection);
        shareFailure = undefined;
        steps.onStep("checking");
        const known = await ensureOpen(signal);
        if (known) requireOwner(known);
        const account = known?.binding.value.account ?? (await signedInAccount(delta, signal));
        const folder = await (known
          ? checkKnown(known, options, signal)
          : checkFiles(account, options, signal));
        const bound = known ?? (await bind(account, options, signal));
        requireOwner(bound);
        if (!wasPreviewed)
          (await cautionsOf(context, bound, options, signal)).forEach(context.warn);
        await bound.account.confirm(signal);
        return await share({ context, connection: bound, options, folder, feed, signal, ...steps });
      } catch (error) {
        shareFailure = explain(error);
        const binding = connection?.binding.value;
        if (binding?.role === "owner" && binding.mode !== "recording")
          await connection?.files.stop();
        // A chat that stays stopped must not keep the folder that this share attached.
        if (binding?.role === "owner" && binding.mode === "off")
          await connection?.binding.apply({ type: "folder_dropped" });
        throw error;
      } finally {
        feed.abandon();
        step = undefined;
        connection?.wishes.release();
      }
    },
  };
}
